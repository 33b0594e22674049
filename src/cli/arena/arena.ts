import { parseArgs } from 'node:util';
import { MOST_MILLISECONDS } from '../../ai/levels';
import { eloOf, rate } from '../../ai/rating';
import { BadInput, quote } from '../../core/bad-input';
import { createRandom } from '../../core/random';
import { makeSeat } from '../../rules/notation';
import type { Seat } from '../../rules/position';
import { makeRuleSet, parseRuleSet, PRESETS, type RuleSet } from '../../rules/rule-set';
import { showProgress } from '../progress';
import { wholeNumber } from '../whole-number';
import { clockNamed } from './clock';
import { openContestant } from './contestant';
import { type Entrant, playOut, randomOpening } from './referee';

const OPTIONS = {
  rules: { type: 'string', default: makeRuleSet(PRESETS.quick) },
  games: { type: 'string', default: '100' },
  movetime: { type: 'string', default: '50' },
  clock: { type: 'string', default: 'wall' },
  opening: { type: 'string', default: '4' },
  seat: { type: 'string' },
  seed: { type: 'string', default: '1' },
} as const;

/** The first contestant takes each seat of an opening, or only `--seat`; the second, the others. */
export async function arenaCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (positionals.length !== 2) throw new BadInput('arena needs two levels, ratings or commands');
  const rules = parseRuleSet(values.rules);
  const games = wholeNumber('--games', values.games, 1);
  const ownSeats = seatsNamed(rules, values.seat);
  if (games % ownSeats.length !== 0) {
    throw new BadInput(
      `--games must be a multiple of ${rules.players}: an opening is played from every seat`,
    );
  }
  const movetime = wholeNumber('--movetime', values.movetime, 1, MOST_MILLISECONDS);
  const now = clockNamed(values.clock);
  const openingLength = wholeNumber('--opening', values.opening, 0, 999);
  const random = createRandom(wholeNumber('--seed', values.seed, 0));
  const [first, second] = positionals.map((name) => ({
    contestant: openContestant(name, movetime, now),
    effort: { searches: 0, depth: 0, nodes: 0, time: 0 },
  }));

  const scores: number[] = [];
  try {
    while (scores.length < games) {
      const opening = randomOpening(rules, openingLength, random);
      for (const seat of ownSeats) {
        const seats = Array.from({ length: rules.players }, (_, other) =>
          other === seat ? first : second,
        );
        const winners = await playOut(opening, seats, movetime, random);
        scores.push(winners.includes(seat) ? 1 / winners.length : 0);
        showProgress(scores.length, games, 1, tally(scores));
      }
    }
  } finally {
    first.contestant.close();
    second.contestant.close();
  }
  console.log(
    `${positionals[0]} against ${positionals[1]} on ${makeRuleSet(rules)}: ${tally(scores)}`,
  );
  console.log(summary(scores, ownSeats.length, rules.players === 2));
  for (const entrant of [first, second])
    if (entrant.effort.searches > 0) console.log(effortOf(entrant));
}

function seatsNamed({ players }: RuleSet, letter: string | undefined): Seat[] {
  const all = [...Array(players).keys()];
  const seats = all.filter((seat) => letter === undefined || makeSeat(seat) === letter);
  if (seats.length > 0) return seats;
  throw new BadInput(`--seat ${quote(letter ?? '')} is none of ${all.map(makeSeat).join(', ')}`);
}

function tally(scores: readonly number[]): string {
  const wins = scores.filter((score) => score === 1).length;
  const losses = scores.filter((score) => score === 0).length;
  return `${wins} won, ${scores.length - wins - losses} drawn, ${losses} lost`;
}

function summary(scores: readonly number[], seats: number, isDuel: boolean): string {
  const byOpening = Array.from({ length: scores.length / seats }, (_, opening) => {
    const games = scores.slice(opening * seats, (opening + 1) * seats);
    return games.reduce((sum, score) => sum + score, 0) / seats;
  });
  const { score, low, high } = rate(byOpening);
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const elo = (share: number): string => `${share >= 0.5 ? '+' : ''}${Math.round(eloOf(share))}`;
  const line = `score ${percent(score)} (95% interval ${percent(low)} to ${percent(high)})`;
  return isDuel ? `${line}\nElo ${elo(score)} (95% interval ${elo(low)} to ${elo(high)})` : line;
}

function effortOf({ contestant, effort: { searches, depth, nodes, time } }: Entrant): string {
  const means = `depth ${(depth / searches).toFixed(1)}, ${Math.round(nodes / searches)} nodes`;
  return `${contestant.name} a move: ${means}, ${(time / searches).toFixed(1)} ms`;
}
