import * as v from 'valibot';
import { sharedId } from '../match/game-record';
import type { Match } from '../match/match';
import { isOver, winnersOf } from '../rules/position';
import { mendingReader } from './mend';
import { Count } from './saved-player';
import type { StoredValue } from './stored-value';

const VERSION = 1;

const RatedGameSchema = v.object({
  id: v.string(),
  /** The rival's point on the scale of strength. */
  rival: v.pipe(Count, v.maxValue(9999)),
  /** The player's. */
  seat: v.picklist([0, 1]),
  /** The player's, or null while the game is open. */
  score: v.nullable(v.picklist([0, 0.5, 1])),
  /** When it was scored, or else begun. */
  time: Count,
});

const RatedGamesSchema = v.object({ version: v.literal(VERSION), games: v.array(RatedGameSchema) });

export type RatedGame = v.InferOutput<typeof RatedGameSchema>;
export type ScoredGame = RatedGame & { readonly score: number };
/** Kept apart from the games themselves, so that deleting one changes no rating. Oldest first. */
export type RatedGames = v.InferOutput<typeof RatedGamesSchema>;

const NONE: RatedGames = { version: VERSION, games: [] };

export const RATED_GAMES: StoredValue<RatedGames> = {
  name: 'rating',
  initial: NONE,
  read: mendingReader('rating', RatedGamesSchema, NONE),
  merge: (ours, theirs) => listed([...ours.games, ...theirs.games]),
};

/** A game's first score stands, however many tabs or phones play it on. */
function listed(all: readonly RatedGame[]): RatedGames {
  const inOrder = (games: RatedGame[]): RatedGame[] =>
    games.sort((a, b) => a.time - b.time || Number(a.id > b.id) - 0.5);
  const byId = new Map<string, RatedGame>();
  for (const game of inOrder([...all])) {
    const known = byId.get(game.id);
    if (!known || (known.score === null && game.score !== null)) byId.set(game.id, game);
  }
  return { version: VERSION, games: inOrder([...byId.values()]) };
}

/** It comes last, even if the clock has been set back. `ours` itself if there is nothing new. */
function withGame(ours: RatedGames, game: RatedGame): RatedGames {
  const known = ours.games.find(({ id }) => id === game.id);
  if (known && (known.score !== null || game.score === null)) return ours;
  const time = Math.max(game.time, (ours.games.at(-1)?.time ?? 0) + 1);
  return listed([...ours.games, { ...game, time }]);
}

/** A rated game counts from the player's first move. */
export function withMatch(ours: RatedGames, match: Match, time: number): RatedGames {
  const { record, position, movers } = match;
  const seat = record.players[0].level ? 1 : 0;
  const { rating: rival } = record.players[1 - seat];
  if (rival === undefined || !(movers.includes(seat) || isOver(position))) return ours;
  const winners = winnersOf(position.status);
  const share = winners.length > 1 ? 0.5 : 1;
  const score = winners.includes(seat) ? share : 0;
  return withGame(ours, {
    id: sharedId(record),
    rival,
    seat,
    score: isOver(position) ? score : null,
    time,
  });
}

/** An open game that is deleted, or can no longer be found, is lost. */
export function withForfeit(ours: RatedGames, id: string, time: number): RatedGames {
  const open = openGamesIn(ours).find((game) => game.id === id);
  return open ? withGame(ours, { ...open, score: 0, time }) : ours;
}

export function openGamesIn({ games }: RatedGames): RatedGame[] {
  return games.filter(({ score }) => score === null);
}

export function resultsIn({ games }: RatedGames): ScoredGame[] {
  return games.filter((game): game is ScoredGame => game.score !== null);
}
