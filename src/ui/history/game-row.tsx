import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { movesOf, type SavedGame } from '../../profile/saved-game';
import { makeSeat } from '../../rules/notation';
import { makeRuleSet, PRESETS, type PresetName } from '../../rules/rule-set';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { CatPicture } from '../parts/picture';
import { gameRoute, ROUTES } from '../routes';
import { StorageTrouble } from '../parts/storage-trouble';
import { useServices } from '../services';
import { useLibrary } from '../use-library';
import { nameOf } from '../words/common';
import { PRESET_NAMES } from '../words/custom';
import { HISTORY } from '../words/history';
import { DeleteSheet } from './delete-sheet';

interface GameRowProps {
  readonly id: string;
  readonly onOpen: (route: string) => void;
  readonly onDeleted: () => void;
}

export function GameRow({ id, onOpen, onDeleted }: GameRowProps): JSX.Element | null {
  const { library } = useServices();
  const { value: game, fault } = useLibrary(() => library.summary(id), id);
  const [asking, setAsking] = useState(false);
  if (fault) return <StorageTrouble fault={fault} />;
  if (game === undefined) return null;
  if (game === null) return <p class="aside">{HISTORY.unreadable}</p>;

  const [kind, seats] = game.status.split(' ');
  const player = game.players.find((_, seat) => seats.includes(makeSeat(seat))) ?? game.players[0];
  const versus = HISTORY.versus(game.players.map(nameOf));
  const state =
    {
      next: progressOf(game),
      won: HISTORY.won(nameOf(player)),
    }[kind] ?? HISTORY.drawn;
  const route = gameRoute(kind === 'next' ? ROUTES.play : ROUTES.review, id);
  return (
    <>
      <button type="button" class="button game-row" onClick={() => onOpen(route)}>
        <CatPicture cat={player.cat} mood={kind === 'won' ? 'smug' : 'calm'} />
        <span>
          <b>{versus}</b> <small>{state} </small> <small>{detailsOf(game)}</small>
        </span>
      </button>
      <Button kind="square" aria-label={HISTORY.deleteGame(versus)} onClick={() => setAsking(true)}>
        <Icon name="bin" />
      </Button>
      {asking && (
        <DeleteSheet
          id={id}
          versus={versus}
          details={`${state} · ${detailsOf(game)}`}
          onDeleted={onDeleted}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Among three or more, only a replay could tell whose turns the moves were. */
function progressOf({ moves, players }: SavedGame): string {
  const played = movesOf(moves).length;
  return players.length === 2 ? HISTORY.turn(Math.floor(played / 2) + 1) : HISTORY.move(played + 1);
}

function detailsOf(game: SavedGame): string {
  const preset = (Object.keys(PRESETS) as PresetName[]).find(
    (name) => makeRuleSet(PRESETS[name]) === game.rules,
  );
  const details = [
    HISTORY.date(game.updatedAt),
    preset ? PRESET_NAMES[preset] : game.rules.split('-')[0].replace('x', '×'),
    game.ownSeat !== null && HISTORY.byLink,
    game.usedUndo && HISTORY.usedUndo,
    game.usedHint && HISTORY.usedHint,
  ];
  return details.filter(Boolean).join(' · ');
}
