import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { movesOf, type SavedGame } from '../../profile/saved-game';
import { makeSeat } from '../../rules/notation';
import { makeRuleSet, PRESETS, type PresetName } from '../../rules/rule-set';
import { useLoaded } from '../hooks';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { CatPicture } from '../parts/picture';
import { Sheet } from '../parts/sheet';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import { nameOf } from '../words/common';
import { PRESET_NAMES } from '../words/custom';
import { HISTORY } from '../words/history';

interface GameRowProps {
  readonly id: string;
  readonly onDeleted: () => void;
}

export function GameRow({ id, onDeleted }: GameRowProps): JSX.Element | null {
  const { library, router } = useServices();
  const game = useLoaded(() => library.summary(id), id);
  const [asking, setAsking] = useState(false);
  if (game === undefined) return null;
  if (game === null) return <p class="aside">{HISTORY.unreadable}</p>;

  const [kind, seats] = game.status.split(' ');
  const player = game.players.find((_, seat) => seats.includes(makeSeat(seat))) ?? game.players[0];
  const versus = HISTORY.versus(game.players.map(nameOf));
  const state = {
    next: HISTORY.turn(movesOf(game.moves).length + 1),
    won: HISTORY.won(nameOf(player)),
  }[kind];
  const route = gameRoute(kind === 'next' ? ROUTES.play : ROUTES.review, id);
  return (
    <>
      <button type="button" class="button game-row" onClick={() => router.go(route)}>
        <CatPicture cat={player.cat} mood={kind === 'won' ? 'smug' : 'calm'} />
        <span>
          <b>{versus}</b>{' '}
          <small>
            {state ?? HISTORY.drawn} · {HISTORY.date(game.updatedAt)}
          </small>{' '}
          <small>{detailsOf(game)}</small>
        </span>
      </button>
      <Button kind="square" aria-label={HISTORY.deleteGame(versus)} onClick={() => setAsking(true)}>
        <Icon name="bin" />
      </Button>
      {asking && (
        <Sheet title={HISTORY.deleteTitle} onClose={() => setAsking(false)}>
          <p>{HISTORY.deleteWarning}</p>
          <div class="button-grid">
            <Button onClick={() => setAsking(false)}>{HISTORY.keep}</Button>
            <Button onClick={() => void library.remove(id).then(onDeleted)}>
              {HISTORY.delete}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}

function detailsOf(game: SavedGame): string {
  const preset = (Object.keys(PRESETS) as PresetName[]).find(
    (name) => makeRuleSet(PRESETS[name]) === game.rules,
  );
  const details = [
    preset ? PRESET_NAMES[preset] : game.rules.split('-')[0].replace('x', '×'),
    game.ownSeat !== null && HISTORY.byLink,
    game.usedUndo && HISTORY.usedUndo,
    game.usedHint && HISTORY.usedHint,
  ];
  return details.filter(Boolean).join(' · ');
}
