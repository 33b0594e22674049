import { BadInput } from '../core/bad-input';
import { hashText } from '../core/random';
import { recordFromLink } from '../match/from-link';
import { openMatch } from '../match/match';
import { parseGameText, type SharedGame } from '../rules/game-text';
import { makeLink } from '../rules/link';
import { gameRoute, ROUTES } from './routes';
import type { Services } from './services';
import { COMMON } from './words/common';

/** Stores the game in a link or in pasted text, and returns its route. Rejects with BadInput. */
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
  const known = await library.load(id);
  return !known || known.record.moves.join() === game.moves.join() ? id : null;
}

export function faultOf(error: unknown): string {
  return error instanceof BadInput ? error.message : COMMON.trouble;
}
