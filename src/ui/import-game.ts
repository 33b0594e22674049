import { hashText } from '../core/random';
import { readBoardLink } from '../editor/board-link';
import { readInvitation } from '../live/codes';
import { recordFromLink } from '../match/from-link';
import type { GameRecord } from '../match/game-record';
import { type Match, openMatch } from '../match/match';
import { inSeatOf, isCutFrom } from '../match/merge-link';
import { rematch, REMATCH_PREFIX, rematchId } from '../match/series';
import { byLink } from '../profile/by-link';
import { loadMatch } from '../profile/saved-game';
import { joinBrokenLinks } from '../rules/broken-link';
import { BadGame } from '../rules/faults';
import { MAX_TEXT_BYTES, parseGameText, type SharedGame } from '../rules/game-text';
import { makeLink } from '../rules/link';
import type { Library } from '../storage/library';
import { editorRoute } from './editor/routes';
import { FAULTS } from './game-faults';
import { roomRoute } from './live/live-routes';
import { gameRoute, ROUTES } from './routes';
import type { Services } from './services';

/** Among these, the latest in progress, a link that looks cut short is looked for. */
const RECENT_GAMES = 20;

/** The route to the live room, the board or the game in pasted text. Rejects with BadGame. */
export async function importText(services: Services, text: string): Promise<string> {
  const invitation = readInvitation(text);
  if (invitation) return roomRoute(invitation);
  const board = text.length > MAX_TEXT_BYTES ? null : readBoardLink(text);
  return board ? editorRoute(board.rules, board.name) : importGame(services, text);
}

/** Stores the game in a link or in pasted text, and returns its route. Rejects with BadGame. */
export async function importGame(services: Services, text: string): Promise<string> {
  const { library, newStamp, notices } = services;
  const joined = text.length > MAX_TEXT_BYTES ? text : joinBrokenLinks(text);
  const game = parseGameText(joined);
  const linked = recordFromLink(game, newStamp());
  // With storage out of reach the game opens from memory, as the link has it.
  const record = await withWhatIsKnown(library, game, linked).catch(() => linked);
  const id = await library.add(openMatch(record), byLink);

  if (joined !== text) notices.tell('joinedLink');
  if (id !== record.id && (await isNew(library, id, record))) notices.tell('forkedLink');
  if (await looksCutShort(library, game).catch(() => false)) notices.tell('shortLink');
  return gameRoute(ROUTES.play, id);
}

/** What is wrong with the text, in a player's words. Null where the trouble is the app's own. */
export function faultOf(error: unknown): string | null {
  return error instanceof BadGame ? error.wordedBy(FAULTS) : null;
}

async function withWhatIsKnown(
  library: Library,
  game: SharedGame,
  record: GameRecord,
): Promise<GameRecord> {
  if (game.details.id) {
    const known = (await find(library, record.id))?.record ?? (await asRematch(library, record));
    return known ? inSeatOf(known, openMatch(record)) : record;
  }
  // A link with no id is one game however often it is opened, until somebody plays on from it.
  const id = `link-${hashText(makeLink(game, game.details))}`;
  const known = await find(library, id);
  return !known || known.record.moves.join() === game.moves.join() ? { ...record, id } : record;
}

/** The rematch as this device would have begun it, if it has the game before. */
async function asRematch(library: Library, { id }: GameRecord): Promise<GameRecord | null> {
  if (!id.startsWith(REMATCH_PREFIX)) return null;
  const ids = [...(await library.ids('playing')), ...(await library.ids('finished'))];
  const beforeId = ids.find((other) => rematchId(other) === id);
  const before = beforeId === undefined ? null : await find(library, beforeId);
  return before && rematch(before, { id, time: 0 });
}

async function isNew(library: Library, id: string, record: GameRecord): Promise<boolean> {
  const stored = await library.summary(id).catch(() => null);
  return !stored || stored.startedAt === record.startedAt;
}

async function looksCutShort(library: Library, game: SharedGame): Promise<boolean> {
  if (game.details.reply) return false;
  for (const id of (await library.ids('playing')).slice(0, RECENT_GAMES)) {
    const saved = await library.summary(id);
    const isByLink = saved !== null && saved.ownSeat !== null;
    if (isByLink && isCutFrom(game, loadMatch(saved).record)) return true;
  }
  return false;
}

/** Not `library.load`, which would count as this tab having seen the game's moves. */
async function find(library: Library, id: string): Promise<Match | null> {
  const saved = await library.summary(id);
  return saved && loadMatch(saved);
}
