import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asTwoSided } from '../../src/ai/bitboard/two-sided';
import { isShaped, phaseOf } from '../../src/ai/evaluation/phases';
import { packWeights, unpackWeights } from '../../src/ai/evaluation/weights';
import shipped from '../../src/ai/evaluation/weights.json';
import { WorthTables } from '../../src/ai/evaluation/worth-tables';
import { FeatureBoard } from '../../src/ai/general/feature-board';
import { siteOf } from '../../src/ai/general/features';
import { mediumMove } from '../../src/ai/medium';
import { rankByStaticScore } from '../../src/ai/search/deepen';
import { Searcher } from '../../src/ai/search/searcher';
import { Transpositions } from '../../src/ai/search/transpositions';
import { COURSES } from '../../src/ai/training/courses';
import { train } from '../../src/ai/training/train';
import { isPlainRectangle } from '../../src/ai/two-sided-board';
import { createRandom } from '../../src/core/random';
import { gridOf } from '../../src/rules/grid';
import { playMove } from '../../src/rules/move';
import { isOver, legalMoves, NOBODY, startPosition } from '../../src/rules/position';
import { parseRuleSet } from '../../src/rules/rule-set';
import { randomMoves, shapedRuleSets } from '../arbitraries';

const worths = new WorthTables(unpackWeights(shipped));
const shapedOnly = shapedRuleSets.filter((rules) => !isPlainRectangle(rules));

const GAMES = 30;

function worthTo(mover, position) {
  const board = new FeatureBoard(position.rules);
  board.load(position);
  const phase = phaseOf(position.rules, position.played, position.lastTurn);
  return board.worth(worths.tableFor(phase, mover));
}

/** The share of games that the evaluation wins against `medium`, with no look at any reply. */
function shareWon(rules, tables) {
  const searcher = new Searcher(rules, tables, new Transpositions());
  const random = createRandom(1);
  function judgedMove(position) {
    searcher.load(asTwoSided(position), 1);
    const candidates = legalMoves(position).map((cell) => ({ cell, noise: random() }));
    return rankByStaticScore(searcher, candidates)[0].cell;
  }
  let won = 0;
  for (let game = 0; game < GAMES; game++) {
    let position = startPosition(rules);
    while (!isOver(position)) {
      const isJudged = position.played % 2 === game % 2;
      const cell = isJudged ? judgedMove(position) : mediumMove(position, random);
      position = playMove(position, cell).after;
    }
    if (position.status.seat === game % 2) won++;
  }
  return won / GAMES;
}

test('a position is worth the same with the seats swapped', () => {
  fc.assert(
    fc.property(shapedOnly, fc.integer(), (rules, seed) => {
      const position = asTwoSided(randomMoves(rules, seed).at(-1).before);
      const owners = position.owners.map((owner) => (owner === NOBODY ? owner : 1 - owner));
      expect(worthTo(1, { ...position, owners })).toBe(worthTo(0, position));
    }),
    { numRuns: 30 },
  );
});

test('whatever sites and layers a shaped board needs, some course teaches', () => {
  const needsOf = (rules) =>
    [0, 1].flatMap((left) => {
      const { family, layers } = phaseOf(rules, 0, left);
      return [
        ...layers.slice(1).map((layer) => `${family} layer ${layer}`),
        ...gridOf(rules).cells.map((cell) => `${family} site ${siteOf(rules, cell)}`),
      ];
    });
  const taught = [...COURSES.values()]
    .filter(({ families }) => families.every(isShaped))
    .flatMap(({ families: [family], ruleSets }) =>
      ruleSets.flatMap(needsOf).filter((need) => need.startsWith(family)),
    );
  fc.assert(
    fc.property(shapedOnly, (rules) => {
      expect(needsOf(rules).filter((need) => !taught.includes(need))).toEqual([]);
    }),
  );
});

test.each([
  '5x6-p2-t0-edge-keep-hex',
  '6x6-p2-t0-edge-keep-hold',
  '5x5-p2-t200-flat-spill-own',
  '5x5-p2-t30-edge-keep-hex',
])('on %s, the shipped weights alone beat medium', (name) => {
  expect(shareWon(parseRuleSet(name), worths)).toBeGreaterThan(0.8);
});

test('a short course on a holed board learns to beat medium, and the same for a seed', () => {
  const rules = parseRuleSet('4x4-p2-t0-edge-keep-mapxooooooooooooooo');
  const plan = { ...COURSES.get('square'), ruleSets: [rules], games: 150 };
  const [first, again] = [1, 1].map((seed) => train(plan, seed, () => {}));
  expect(packWeights(again)).toEqual(packWeights(first));
  const untrained = train({ ...plan, games: 0 }, 1, () => {});
  expect(shareWon(rules, new WorthTables(untrained))).toBeLessThan(0.7);
  expect(shareWon(rules, new WorthTables(first))).toBeGreaterThan(0.8);
});
