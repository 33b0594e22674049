import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Searchers } from '../ai/searchers';
import { BadInput } from '../core/bad-input';
import { LOWEST_RATING } from '../core/levels';
import { createRandom } from '../core/random';
import { STARS, starsIn } from '../learn/journey/attempt';
import { JOURNEY, type JourneyLevel } from '../learn/journey/levels';
import { parOf, standIn } from '../learn/journey/stand-in';
import { makeMoves } from '../rules/game';
import type { Match } from '../match/match';
import { wholeNumber } from './whole-number';

const OPTIONS = {
  games: { type: 'string', default: '200' },
  seed: { type: 'string', default: '1' },
  wins: { type: 'string' },
} as const;
/** A player who finds a level hard stands this far below its par. */
const BEHIND = 200;
const COLUMNS = ['level', 'par', 'won', 'goal', 'behind', 'eased', 'turns', 'chain'];

/** Plays every level with the strength scale in the player's seat, and prints a row for each. */
export function climbCommand(args: string[]): void {
  const { values } = parseArgs({ args, options: OPTIONS });
  const count = wholeNumber('--games', values.games, 1);
  const seed = wholeNumber('--seed', values.seed, 0);
  // A clock that stands still leaves every rating to its nodes.
  const context = { searchers: new Searchers(), now: (): number => 0 };
  const wins = new Map<string, string>();
  console.log(COLUMNS.join('\t'));
  for (const [index, level] of JOURNEY.entries()) {
    const random = createRandom(seed);
    const play = (strength: number, isEased: boolean): Match[] =>
      Array.from({ length: count }, () => standIn(context, level, strength, isEased, random));
    const par = parOf(index);
    const behind = Math.max(LOWEST_RATING, par - BEHIND);
    const games = play(par, false);
    const perfect = withStars(level, games, STARS.length);
    const [helpless, helped] = [false, true].map((isEased) => play(behind, isEased));
    const won = [games, helpless, helped].map((played) => withStars(level, played, 1));
    const shares = won
      .toSpliced(1, 0, perfect)
      .map(({ length }) => `${Math.round((100 * length) / count)}%`);
    const turns = median(
      games.map(({ movers }) => movers.filter((it) => it === level.seat).length),
    );
    const chain = median(games.map(({ longestChain }) => longestChain));
    console.log([level.id, par, ...shares, turns, chain].join('\t'));
    if (perfect.length > 0) wins.set(level.id, makeMoves(perfect[0].record, ' '));
  }
  if (values.wins !== undefined) writeWins(values.wins, wins);
}

function withStars(level: JourneyLevel, games: readonly Match[], least: number): Match[] {
  return games.filter((game) => starsIn(level, game).length >= least);
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function writeWins(file: string, wins: ReadonlyMap<string, string>): void {
  const lacking = JOURNEY.filter(({ id }) => !wins.has(id)).map(({ id }) => id);
  if (lacking.length > 0) throw new BadInput(`no game earned three stars on ${lacking.join(', ')}`);
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(wins), null, 2)}\n`);
}
