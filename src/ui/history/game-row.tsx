import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { levelNamed } from '../../learn/journey/path';
import { dayText } from '../../locales/dates';
import { t } from '../../locales/words';
import { sharedId } from '../../match/game-record';
import { listOf, movesOf, type SavedGame } from '../../profile/saved-game';
import { makeSeat } from '../../rules/notation';
import { parseRuleSet } from '../../rules/rule-set';
import { boardTitle } from '../board-words';
import { useStore } from '../hooks';
import { dotted, versusOf } from '../joined';
import { turnStateOf } from '../live/turn-state';
import { freshRooms } from '../live/use-live-news';
import { nameOf } from '../names';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { CatPicture } from '../parts/picture';
import { gameRoute, ROUTES } from '../routes';
import { StorageTrouble } from '../parts/storage-trouble';
import { useServices } from '../services';
import { useLibrary } from '../use-library';
import { DeleteSheet } from './delete-sheet';

interface GameRowProps {
  readonly id: string;
  /** From `useLiveNews`. */
  readonly news: number;
  readonly onOpen: (route: string) => void;
  readonly onDeleted: () => void;
}

export function GameRow({ id, news, onOpen, onDeleted }: GameRowProps): JSX.Element | null {
  const { library } = useServices();
  const { value: game, fault } = useLibrary(() => library.summary(id), id, news);
  const fresh = useStore(freshRooms);
  const [asking, setAsking] = useState(false);
  if (fault) return <StorageTrouble fault={fault} />;
  if (game === undefined) return null;
  if (game === null) return <p class="aside">{t('history.unreadable')}</p>;

  const [kind, seats] = game.status.split(' ');
  const player = game.players.find((_, seat) => seats.includes(makeSeat(seat))) ?? game.players[0];
  const versus = versusOf(game.players.map(nameOf));
  const outcome =
    {
      next: progressOf(game),
      won: t('history.won', { name: nameOf(player) }),
    }[kind] ?? t('history.drawn');
  const state = dotted([turnStateOf(game, fresh), outcome]);
  const route = gameRoute(listOf(game) === 'playing' ? ROUTES.play : ROUTES.review, id);
  return (
    <>
      <button type="button" class="button game-row" onClick={() => onOpen(route)}>
        <CatPicture cat={player.cat} mood={kind === 'won' ? 'smug' : 'calm'} />
        <span>
          <b>{versus}</b> <small>{state} </small> <small>{detailsOf(game)}</small>
        </span>
      </button>
      <Button
        kind="square"
        aria-label={t('history.deleteGame', { players: versus })}
        onClick={() => setAsking(true)}
      >
        <Icon name="bin" />
      </Button>
      {asking && (
        <DeleteSheet
          id={id}
          versus={versus}
          details={dotted([state, detailsOf(game)])}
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
  return players.length === 2
    ? t('history.turn', { turn: Math.floor(played / 2) + 1 })
    : t('history.move', { move: played + 1 });
}

function titleOf({ rules, occasion }: SavedGame): string {
  if (occasion?.kind === 'rated') return t('rating.game');
  const level = occasion?.kind === 'journey' && levelNamed(occasion.level);
  return level ? t(`stage.${level.id}.name`) : boardTitle(parseRuleSet(rules));
}

function detailsOf(game: SavedGame): string {
  const details = [
    sharedId(game) !== game.id && t('history.otherVersion'),
    dayText(game.updatedAt),
    titleOf(game),
    game.ownSeat !== null && t(game.occasion ? 'history.live' : 'history.byLink'),
    game.usedUndo && t('history.usedUndo'),
    game.usedHint && t('history.usedHint'),
  ];
  return dotted(details);
}
