import { BadInput, quote } from '../../core/bad-input';
import { pick, type Random } from '../../core/random';
import { finalPosition, type Game, makeMoves } from '../../rules/game';
import type { Cell } from '../../rules/grid';
import { playMove } from '../../rules/move';
import { parseCell } from '../../rules/notation';
import {
  isLegal,
  isOver,
  legalMoves,
  type Seat,
  seatToMove,
  startPosition,
  winnersOf,
} from '../../rules/position';
import { makeRuleSet, type RuleSet } from '../../rules/rule-set';
import type { Contestant } from './contestant';

const OPENING_ATTEMPTS = 1000;

/** A contestant with the sums of its `info` lines. */
export interface Entrant {
  readonly contestant: Contestant;
  readonly effort: { searches: number; depth: number; nodes: number; time: number };
}

/** Random moves that leave the game unfinished. */
export function randomOpening(rules: RuleSet, length: number, random: Random): Game {
  for (let attempt = 0; attempt < OPENING_ATTEMPTS; attempt++) {
    const moves: Cell[] = [];
    let position = startPosition(rules);
    while (moves.length < length && !isOver(position)) {
      moves.push(pick(random, legalMoves(position)));
      position = playMove(position, moves[moves.length - 1]).after;
    }
    if (!isOver(position)) return { rules, moves };
  }
  throw new BadInput(`no game of ${makeRuleSet(rules)} lasts beyond ${length} random moves`);
}

/** Plays an opening out under the plain rules, and returns the seats that won or drew. */
export async function playOut(
  opening: Game,
  seats: readonly Entrant[],
  movetime: number,
  random: Random,
): Promise<readonly Seat[]> {
  const { rules } = opening;
  const moves = [...opening.moves];
  let position = finalPosition(opening);
  for (const entrant of new Set(seats))
    await expectAnswer(entrant, `rules ${makeRuleSet(rules)}`, 'ok');
  while (!isOver(position)) {
    const entrant = seats[seatToMove(position)];
    const { name, goOptions } = entrant.contestant;
    await expectAnswer(entrant, `position ${makeMoves({ rules, moves }, ' ')}`.trim(), 'ok');
    const go = `go movetime ${movetime}${goOptions(Math.floor(random() * 2 ** 31))}`;
    const move = await expectAnswer(entrant, go, 'bestmove ');
    const cell = parseCell(rules, move);
    if (cell === null || !isLegal(position, cell)) {
      throw new BadInput(`${quote(name)} played the illegal move ${quote(move)}`);
    }
    moves.push(cell);
    position = playMove(position, cell).after;
  }
  return winnersOf(position.status);
}

/** Returns the rest of an answer that starts as it should. */
async function expectAnswer(
  { contestant, effort }: Entrant,
  command: string,
  start: string,
): Promise<string> {
  const lines = await contestant.ask(command);
  const answer = lines[lines.length - 1];
  if (!answer.startsWith(start)) {
    throw new BadInput(`${quote(contestant.name)} answered ${quote(answer)} to ${quote(command)}`);
  }
  const info = /depth (\d+) nodes (\d+) time (\d+)/.exec(lines.at(-2) ?? '');
  if (info) {
    effort.searches++;
    effort.depth += Number(info[1]);
    effort.nodes += Number(info[2]);
    effort.time += Number(info[3]);
  }
  return answer.slice(start.length);
}
