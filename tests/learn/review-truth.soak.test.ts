import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, pick } from '../../src/core/random';
import { judgeAttempt } from '../../src/learn/review/attempt';
import { packFindings, unpackFindings } from '../../src/learn/review/pack';
import { chancesAt, LEVEL } from '../../src/learn/review/report';
import { sentenceFor } from '../../src/learn/review/sentences';
import { say } from '../../src/locales/words';
import { boardFaults } from '../../src/rules/board-faults';
import { makeMoves } from '../../src/rules/game';
import { playMove } from '../../src/rules/move';
import { makeCell } from '../../src/rules/notation';
import { legalMoves, seatToMove } from '../../src/rules/position';
import { makeRuleSet, parseRuleSet } from '../../src/rules/rule-set';
import { randomMoves, ruleSets, shapedRuleSets } from '../arbitraries';
import { checkSentence, forcesWin, PATTERNS } from './claim-checks';
import { NAMES, review } from './review';

/** A sentence must be true however little was searched, so few nodes make the harder test. */
const EFFORT = 0.001;
const MOST_MOVES = 60;
const TEXT =
  /^Move (\d+), ([A-H])’s (\w+): [a-z ]+\. (There was better: )?(.+?\.)(?: Better: (\w+)\.| (\w+) holds out longer\.)?$/;

const asDuel = (rules) => ({
  ...rules,
  players: 2,
  map: rules.map?.replace(/[ceg]/g, 'a').replace(/[dfh]/g, 'b'),
});
const small = (rules) => ({ ...rules, cols: 3 + (rules.cols % 4), rows: 3 + (rules.rows % 4) });
const named = (...names) => fc.constantFrom(...names.map(parseRuleSet));
const KINDS = [
  [
    'short counts',
    50,
    named('5x5-p2-t20-edge-spill', '3x3-p2-t8-edge-keep', '3x4-p3-t15-edge-keep'),
  ],
  ['knockouts', 40, named('5x5-p2-t0-edge-spill', '3x3-p2-t0-edge-spill', '4x4-p2-t0-edge-keep')],
  ['rectangles for two', 40, ruleSets.map(small).map(asDuel)],
  ['shaped boards for two', 80, shapedRuleSets.map(asDuel)],
  ['rectangles for a crowd', 40, ruleSets.map(small)],
  ['shaped boards for a crowd', 50, shapedRuleSets],
];

function checkComment({ position, cell, best, verdict, before, after, claim, better, text }) {
  const name = (it) => makeCell(position.rules, it);
  const [, move, mover, played, isMissed, sentence, advised, lasting] = TEXT.exec(text);
  const seat = seatToMove(position);
  expect([+move, mover, played]).toEqual([position.played + 1, NAMES[seat], name(cell)]);
  expect(claim.line[0]).toBe(isMissed ? best : cell);
  expect(advised ?? lasting ?? name(best)).toBe(name(best));
  expect(after).toBeLessThanOrEqual(before);
  expect([verdict === 'lost', verdict === 'best']).toEqual([
    before === 0,
    before > 0 && cell === best,
  ]);

  if (position.rules.players === 2) {
    const losesWithin = (it, plies) => forcesWin(playMove(position, it).after, 1 - seat, plies);
    // No move is recommended that loses at once, while another does not.
    if (losesWithin(best, 1))
      expect(legalMoves(position).every((it) => losesWithin(it, 1))).toBe(true);
    if (verdict === 'lost') expect(forcesWin(position, seat, 3)).not.toBe(true);
    if (lasting) expect(losesWithin(best, 1)).toBe(false);
    if (lasting && !losesWithin(cell, 1)) expect(losesWithin(best, 3)).not.toBe(true);
  }
  const said = (it) => checkSentence(position, it.line, say(sentenceFor(position, it, NAMES)));
  return [checkSentence(position, claim.line, sentence), ...(better ? [said(better)] : [])];
}

function checkTurningPoint(report) {
  const { positions, turningPoint, loser } = report;
  const later = [...positions.keys()].slice(turningPoint + 1);
  expect(seatToMove(positions[turningPoint])).toBe(loser);
  expect(Math.max(...later.map((turn) => chancesAt(report, turn, loser)))).toBeLessThan(LEVEL);
}

function checkGame(game, random) {
  const report = review(game, EFFORT);
  const { positions, findings, comments, turningPoint } = report;
  const patterns = comments.flatMap(checkComment);
  for (const { position } of comments) {
    const tried = pick(random, legalMoves(position));
    const { refutation } = judgeAttempt(position, findings[position.played], tried);
    if (!refutation) continue;
    checkSentence(position, refutation.line, say(sentenceFor(position, refutation, NAMES)));
  }
  if (turningPoint !== null) checkTurningPoint(report);
  expect(unpackFindings(positions, game.moves, packFindings(positions, findings))).toEqual(
    findings,
  );
  return patterns;
}

test('every sentence of 300 reviews is borne out by its line, and every kind is met', () => {
  const met = new Set();
  for (const [kind, games, arbitrary] of KINDS) {
    const playable = arbitrary.filter((rules) => boardFaults(rules).length === 0);
    for (const [seed, rules] of fc.sample(playable, games).entries()) {
      const game = { rules, moves: randomMoves(rules, seed, MOST_MOVES).map(({ cell }) => cell) };
      try {
        for (const pattern of checkGame(game, createRandom(seed))) met.add(pattern);
      } catch (cause) {
        throw new Error(`${kind}: ${makeRuleSet(rules)} ${makeMoves(game, ' ')}`, { cause });
      }
    }
  }
  expect(PATTERNS.filter((pattern) => !met.has(pattern))).toEqual([]);
});
