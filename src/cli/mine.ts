import { parseArgs } from 'node:util';
import { Searchers } from '../ai/searchers';
import { BadInput, quote } from '../core/bad-input';
import { createRandom, pick, type Random, shuffled } from '../core/random';
import { minePacks, mineWeeks, type Mining, PACKS_MINED } from '../learn/puzzles/batches';
import { difficultyOf, engineGame, LONGEST_PUZZLE, puzzleAt } from '../learn/puzzles/miner';
import { type Puzzle, storePuzzle } from '../learn/puzzles/puzzle';
import { symmetryKey } from '../learn/puzzles/symmetry';
import { finalPosition } from '../rules/game';
import { PRESETS, type RuleSet } from '../rules/rule-set';
import { showProgress } from './progress';
import { wholeNumber } from './whole-number';

const { quick, knockout } = PRESETS;
/** All topple as Classic does, so that a solver has one set of rules to think in. */
const SOURCES: Readonly<Record<Puzzle['by'], readonly RuleSet[]>> = {
  wipeout: [knockout, knockout, { ...knockout, cols: 4, rows: 4 }],
  count: [quick, quick, { ...quick, turns: 30 }, { ...quick, cols: 4, rows: 4, turns: 16 }],
};
/** Wins are looked for this near the end of a game. */
const LAST_MOVES = 2 * LONGEST_PUZZLE + 1;

const OPTIONS = {
  seed: { type: 'string', default: '1' },
  each: { type: 'string' },
} as const;

/** `each` is the default number of puzzles of every kind, in every pack, or for every weekday. */
const MINERS = {
  games: { each: 40, mine: mineGames },
  boards: {
    each: 20,
    mine: (random: Random, each: number) => minePacks(counted(random, PACKS_MINED * each), each),
  },
  dailies: {
    each: 53,
    mine: (random: Random, each: number) => mineWeeks(counted(random, 7 * each), each),
  },
};

/** Prints one of the three collections as JSON. */
export function mineCommand(args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const name = positionals.join(' ') || 'games';
  const [, miner] = Object.entries(MINERS).find(([known]) => known === name) ?? [];
  if (!miner) throw new BadInput(`${quote(name)} is none of ${Object.keys(MINERS).join(', ')}`);
  const random = createRandom(wholeNumber('--seed', values.seed, 0));
  const each = wholeNumber('--each', values.each ?? String(miner.each), 1);
  console.log(JSON.stringify(miner.mine(random, each).map(storePuzzle), null, 2));
}

function counted(random: Random, total: number): Mining {
  let found = 0;
  return { random, onFound: () => showProgress(++found, total, 1, 'puzzles') };
}

/** Easiest first: `each` of every length, by wipe-out and by the count. */
function mineGames(random: Random, each: number): Puzzle[] {
  // With a clock that stands still, a seed gives the same puzzles on any machine.
  const context = { searchers: new Searchers(), now: (): number => 0 };
  const found = new Map<string, Puzzle>();
  const total = 2 * LONGEST_PUZZLE * each;

  for (const [round, by] of (['wipeout', 'count'] as const).entries()) {
    const wanted = (moves: number): boolean =>
      [...found.values()].filter((puzzle) => puzzle.by === by && puzzle.moves === moves).length <
      each;
    while (found.size < ((round + 1) * total) / 2) {
      const { rules, moves } = engineGame(context, pick(random, SOURCES[by]), random);
      // One puzzle a game at most, so that none is the tail of another.
      for (const turn of shuffled(random, [...moves.keys()].slice(-LAST_MOVES))) {
        if (by === 'count' && !wanted(Math.ceil((rules.turns - turn) / 2))) continue;
        const puzzle = puzzleAt(context, { rules, moves: moves.slice(0, turn) }, wanted);
        if (puzzle?.by !== by || found.has(symmetryKey(finalPosition(puzzle.game)))) continue;
        found.set(symmetryKey(finalPosition(puzzle.game)), puzzle);
        showProgress(found.size, total, 1, 'puzzles');
        break;
      }
    }
  }
  const puzzles = shuffled(random, [...found.values()]);
  return puzzles.sort((a, b) => a.moves - b.moves || difficultyOf(a) - difficultyOf(b));
}
