import { BadInput } from '../../core/bad-input';
import { finalPosition, type Game, makeMoves } from '../../rules/game';
import { parseGameText } from '../../rules/game-text';
import type { Seat } from '../../rules/position';
import { makeRuleSet } from '../../rules/rule-set';
import type { Finding } from '../review/finding';
import { packFinding, unpackFinding } from '../review/pack';
import { faultsOf, type Report } from '../review/report';
import type { Drill } from './schedule';

/** From one seat of one game. A beginner's game has a dozen, and a few are enough to learn from. */
const MOST_FROM_A_SEAT = 3;

export interface OpenDrill {
  /** Up to the position that is asked about. */
  readonly game: Game;
  readonly finding: Finding;
}

/** Game text at its shortest. */
export function keyOf(game: Game): string {
  return `${makeRuleSet(game.rules)} ${makeMoves(game, '')}`;
}

/** A seat's costliest mistakes and blunders. Only in a game for two is the judge sure enough. */
export function drillTurnsOf(report: Report, seat: Seat): number[] {
  const { positions, judgements, turningPoint } = report;
  if (positions[0].rules.players > 2) return [];
  return faultsOf(report, seat)
    .filter((turn) => judgements[turn]?.verdict !== 'inaccuracy')
    .sort((a, b) => Number(b === turningPoint) - Number(a === turningPoint))
    .slice(0, MOST_FROM_A_SEAT);
}

export function drillsFrom(
  report: Report,
  seats: readonly Seat[],
  day: number,
  time: number,
): Drill[] {
  const { positions, moves, findings } = report;
  const [{ rules }] = positions;
  const turns = seats.flatMap((seat) => drillTurnsOf(report, seat));
  return turns.flatMap((turn) => {
    const finding = findings[turn];
    if (!finding) return [];
    const game = keyOf({ rules, moves: moves.slice(0, turn + 1) });
    const packed = packFinding(positions[turn], finding);
    return [{ game, finding: packed, addedAt: time, answeredAt: 0, streak: 0, due: day }];
  });
}

/** Null if what was stored does not make sense. */
export function openDrill(drill: Drill): OpenDrill | null {
  try {
    const { rules, moves } = parseGameText(drill.game);
    const game = { rules, moves: moves.slice(0, -1) };
    const finding = unpackFinding(finalPosition(game), moves.at(-1), drill.finding);
    return finding && moves.length > 0 ? { game, finding } : null;
  } catch (error) {
    if (error instanceof BadInput) return null;
    throw error;
  }
}
