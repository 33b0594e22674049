import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../locales/words';
import { newRecord, plainSetup } from '../../match/game-record';
import type { Match } from '../../match/match';
import { computer, person, type Player } from '../../match/player';
import { type Seat, seatToMove } from '../../rules/position';
import { seatsLeft } from '../../rules/turn-order';
import { nameOf } from '../names';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { LevelPicker } from '../parts/level-picker';
import { tintOf } from '../parts/picture';
import { Sheet } from '../parts/sheet';
import { useServices } from '../services';
import { routeToRecord } from '../start-game';

interface PlayFromHereProps {
  readonly from: Match;
  /** The seat that is offered first. */
  readonly seat: Seat;
  readonly onClose: () => void;
}

export function PlayFromHere({
  from: { record, position },
  seat,
  onClose,
}: PlayFromHereProps): JSX.Element {
  const services = useServices();
  const [level, setLevel] = useState(services.settings.get().level);
  const [side, setSide] = useState(
    seatsLeft(position).includes(seat) ? seat : seatToMove(position),
  );

  function start(): void {
    const players = record.players.map(({ cat, name }, at): Player => {
      if (at === side) return { ...person(cat), name };
      // In a crowd every cat stays, or the board could no longer be told from its colours.
      return record.players.length > 2
        ? { ...person(cat), level }
        : computer(level, record.players[side].cat);
    });
    const fresh = newRecord(plainSetup(record.rules, players), services.newStamp());
    // The review has shown the player this position, which counts as a hint.
    services.router.go(
      routeToRecord(services, {
        ...fresh,
        moves: record.moves,
        usedHint: true,
        playedHere: record.moves.length === 0,
      }),
    );
  }

  const sides = seatsLeft(position).map((value) => ({
    value,
    label: nameOf(record.players[value]),
    style: tintOf(record.players[value].cat),
  }));
  return (
    <Sheet title={t('review.playFromHere')} onClose={onClose}>
      <LevelPicker level={level} onChange={setLevel} />
      <Choice legend={t('review.side')} options={sides} value={side} onChange={setSide} />
      <Button kind="primary" onClick={start}>
        {t('review.start')}
      </Button>
    </Sheet>
  );
}
