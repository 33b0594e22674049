import { type Level, LEVELS } from '../core/levels';
import { countsForHonours } from '../match/honours';
import { trueLevelOf } from '../match/true-level';
import { makeSeat } from '../rules/notation';
import { parseRuleSet } from '../rules/rule-set';
import { latestBelievable } from './dates';
import type { SavedGame } from './saved-game';

export type Outcome = 'won' | 'drawn' | 'lost';

export interface Tally extends Record<Outcome, number> {
  /** How many of those games used undo or a hint. */
  helped: number;
}

export interface Statistics {
  readonly finished: number;
  /** Games of one person against one of the levels. */
  readonly byLevel: Readonly<Record<Level, Tally>>;
  /** Wins in a row in those games. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly longestChain: number;
}

/** Worked out from the games themselves, so that none can be counted twice. */
export function statisticsOf(games: readonly SavedGame[], now: number = Infinity): Statistics {
  const played = games.filter((game) =>
    countsForHonours(parseRuleSet(game.rules), game.playedHere),
  );
  const finished = played.filter((game) => !game.status.startsWith('next'));
  const tallies = LEVELS.map((level) => [level, { won: 0, drawn: 0, lost: 0, helped: 0 }]);
  const byLevel = Object.fromEntries(tallies) as Record<Level, Tally>;
  let streak = 0;
  let bestStreak = 0;
  for (const game of inOrderOfPlay(finished, now)) {
    const seat = game.players.findIndex((player) => player.level === null);
    const level = game.players.length === 2 && seat >= 0 && trueLevelOf(game.players[1 - seat]);
    if (!level) continue;
    const outcome = outcomeFor(game, seat);
    byLevel[level][outcome]++;
    if (game.usedUndo || game.usedHint) byLevel[level].helped++;
    streak = outcome === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const longestChain = played.reduce((most, game) => Math.max(most, game.longestChain), 0);
  return { finished: finished.length, byLevel, streak, bestStreak, longestChain };
}

/** Games dated in the future count as the oldest, or no later game could end or lengthen a streak. */
function inOrderOfPlay(games: readonly SavedGame[], now: number): SavedGame[] {
  const believable = (game: SavedGame): number => Number(game.updatedAt <= latestBelievable(now));
  return games.toSorted((a, b) => believable(a) - believable(b) || a.updatedAt - b.updatedAt);
}

function outcomeFor({ status }: SavedGame, seat: number): Outcome {
  if (status.startsWith('draw')) return 'drawn';
  return status === `won ${makeSeat(seat)}` ? 'won' : 'lost';
}
