import { newRecord, plainSetup } from '../match/game-record';
import { type Match, openMatch } from '../match/match';
import { computer, person } from '../match/player';
import { parseGameText } from '../rules/game-text';
import type { Cell } from '../rules/grid';
import { cellsStolen, playMove } from '../rules/move';
import { parseCell } from '../rules/notation';
import { countCells, isOver, legalMoves, type Position } from '../rules/position';

export type LessonName = 'drop' | 'topple' | 'steal' | 'chain' | 'win';

export interface Lesson {
  readonly name: LessonName;
  readonly game: string;
  /** The one move that is asked for. Without it any will do. */
  readonly move?: string;
}

const BOARD = '4x4-p2-t0-edge-spill';

export const LESSONS: readonly Lesson[] = [
  { name: 'drop', game: BOARD },
  { name: 'topple', game: `${BOARD} a1 d4`, move: 'a1' },
  { name: 'steal', game: `${BOARD} b1 c1 b1 b2 a4 d4`, move: 'b1' },
  { name: 'chain', game: `${BOARD} a1 b2 b1 c2 b1 d2 c1 a4 c1 d4 d1 c4`, move: 'a1' },
  { name: 'win', game: '3x3-p2-t0-edge-spill' },
];

/** Only in the last lesson does the rival move, as the computer. */
export function startLesson({ name, game }: Lesson): Match {
  const { rules, moves } = parseGameText(game);
  const players = [person('mochi'), name === 'win' ? computer('easy') : person('pudding')];
  return openMatch({ ...newRecord(plainSetup(rules, players), { id: name, time: 0 }), moves });
}

export function progressOf(lesson: Lesson, { position }: Match): 'going' | 'passed' | 'failed' {
  const { status } = position;
  if (lesson.name !== 'win')
    return position.played > startLesson(lesson).position.played ? 'passed' : 'going';
  if (status.kind === 'next') return 'going';
  return status.kind === 'won' && status.seat === 0 ? 'passed' : 'failed';
}

/** The cell that the coach points at. */
export function suggestionFor(lesson: Lesson, position: Position): Cell {
  if (lesson.move) return parseCell(position.rules, lesson.move) ?? 0;
  return bestBy(position, (cell) => {
    const move = playMove(position, cell);
    return isOver(move.after) ? Infinity : cellsStolen(move).length * 4 + position.grains[cell];
  });
}

/** The last lesson's rival does its best to lose: it steals nothing, and sits where it is caught. */
export function obligingMove(position: Position): Cell {
  return bestBy(position, (cell) => {
    const move = playMove(position, cell);
    if (isOver(move.after)) return -Infinity;
    const replies = legalMoves(move.after).map((reply) => playMove(move.after, reply));
    const mostStolen = Math.max(...replies.map((reply) => cellsStolen(reply).length));
    const cellsLeft = countCells(move.after, 2)[1] - mostStolen;
    return mostStolen - 2 * cellsLeft - 10 * cellsStolen(move).length;
  });
}

function bestBy(position: Position, worth: (cell: Cell) => number): Cell {
  return legalMoves(position).reduce((best, cell) => (worth(cell) > worth(best) ? cell : best));
}
