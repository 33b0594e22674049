import { hashText } from '../core/random';
import { recordFromLink } from '../match/from-link';
import { openMatch } from '../match/match';
import { BadGame } from '../rules/faults';
import { parseGameText, type SharedGame } from '../rules/game-text';
import { makeLink } from '../rules/link';
import { FAULTS } from './game-faults';
import { gameRoute, ROUTES } from './routes';
import type { Services } from './services';

/** Stores the game in a link or in pasted text, and returns its route. Rejects with BadGame. */
export async function importGame(services: Services, text: string): Promise<string> {
  const { library, newStamp } = services;
  const game = parseGameText(text);
  const record = recordFromLink(game, newStamp());
  const id = game.details.id || (await idForPlainLink(services, game)) || record.id;
  return gameRoute(ROUTES.play, await library.add(openMatch({ ...record, id })));
}

/** A link with no id is one game however often it is opened, until somebody plays on from it. */
async function idForPlainLink({ library }: Services, game: SharedGame): Promise<string | null> {
  const id = `link-${hashText(makeLink(game, game.details))}`;
  try {
    const known = await library.load(id);
    return !known || known.record.moves.join() === game.moves.join() ? id : null;
  } catch {
    // With storage out of reach the game opens from memory, under an id that can hide no other.
    return null;
  }
}

/** What is wrong with the text, in a player's words. Null where the trouble is the app's own. */
export function faultOf(error: unknown): string | null {
  return error instanceof BadGame ? error.wordedBy(FAULTS) : null;
}
