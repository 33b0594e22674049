import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../locales/words';
import { newRecord, plainSetup } from '../../match/game-record';
import type { Match } from '../../match/match';
import { computer } from '../../match/player';
import { seatToMove } from '../../rules/position';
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
  readonly onClose: () => void;
}

export function PlayFromHere({
  from: { record, position },
  onClose,
}: PlayFromHereProps): JSX.Element {
  const services = useServices();
  const [level, setLevel] = useState(services.settings.get().level);
  const [side, setSide] = useState(seatToMove(position));

  function start(): void {
    const you = { ...record.players[side], level: null, wins: 0 };
    const rival = computer(level, you.cat);
    const fresh = newRecord(
      plainSetup(record.rules, side === 0 ? [you, rival] : [rival, you]),
      services.newStamp(),
    );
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

  const sides = record.players.map((player, value) => ({
    value,
    label: nameOf(player),
    style: tintOf(player.cat),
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
