import type { ComponentChildren, JSX } from 'preact';
import type { Mood } from '../../art/cat';
import type { CatId } from '../../core/cats';
import { packOf } from '../../learn/puzzles/collection';
import { starsFor } from '../../learn/puzzles/schedule';
import { makeCell } from '../../rules/notation';
import { countCells, isReady } from '../../rules/position';
import { BoardGrid } from '../game/board-grid';
import { announcement } from '../game/outcome';
import { Coach } from '../parts/coach';
import './puzzles.css';
import { PUZZLES } from '../words/puzzles';
import type { PuzzleInPlay, PuzzlePhase } from './use-puzzle';

const DEFENDERS: readonly CatId[] = ['pudding', 'biscuit', 'pickle', 'mango', 'nova', 'sensei'];
const PACKS_PER_DEFENDER = 3;

const MOODS: Readonly<Record<PuzzlePhase, Mood>> = {
  solving: 'calm',
  waiting: 'thinking',
  solved: 'crying',
  refuted: 'smug',
  slower: 'grumpy',
  broken: 'asleep',
};

export function defenderFor(index: number): CatId {
  return DEFENDERS[Math.min(DEFENDERS.length - 1, Math.floor(packOf(index) / PACKS_PER_DEFENDER))];
}

interface PuzzleBoardProps {
  readonly play: PuzzleInPlay;
  readonly title: ComponentChildren;
  /** What goes under the board. */
  readonly children: ComponentChildren;
}

/** A puzzle with its defender, who sets the task and answers each try. */
export function PuzzleBoard({ play, title, children }: PuzzleBoardProps): JSX.Element {
  const { table, room, puzzle, match, phase, slips } = play;
  const { position, record } = match;
  const seat = puzzle.game.moves.length % 2;
  const counts = countCells(position, 2);
  const movesLeft = record.rules.turns ? record.rules.turns - position.played : null;
  return (
    <div class="lesson">
      <div class="lesson-head">
        <h1>{title}</h1>
        <p class="aside">
          {PUZZLES.winIn(puzzle.moves)} · {PUZZLES.score(counts[seat], counts[1 - seat], movesLeft)}
        </p>
      </div>
      <Coach cat={record.players[1 - seat].cat} mood={MOODS[phase]}>
        {remark(play)}{' '}
        {phase === 'solved' && (
          <span class="stars earned-stars" role="img" aria-label={PUZZLES.earned(starsFor(slips))}>
            {PUZZLES.stars(starsFor(slips))}
          </span>
        )}
      </Coach>
      <BoardGrid key={record.rules.cols} table={table} room={room} onTap={table.tap} />
      <div class="lesson-foot">
        <p class="unseen" role="status">
          {position.played > puzzle.game.moves.length && announcement(match)}
        </p>
        {children}
      </div>
    </div>
  );
}

function remark(play: PuzzleInPlay): string {
  const { record, lastMove } = play.match;
  const names = record.moves.slice(-2).map((cell) => makeCell(record.rules, cell));
  const replied = lastMove?.seat !== play.puzzle.game.moves.length % 2;
  switch (play.phase) {
    case 'solving':
      return hintText(play) ?? taskText(play);
    case 'waiting':
      return PUZZLES.thinking;
    case 'solved':
      return PUZZLES.solved;
    case 'refuted':
      return replied ? PUZZLES.refuted(names[0], names[1]) : PUZZLES.refutedAtOnce(names[1]);
    case 'slower':
      return PUZZLES.slower(names[0]);
    case 'broken':
      return PUZZLES.engineFailed;
  }
}

function taskText({ puzzle: { game, moves, by }, movesLeft }: PuzzleInPlay): string {
  if (movesLeft < moves) return PUZZLES.right(movesLeft);
  return PUZZLES.task[by](moves, (game.rules.turns - game.moves.length) % 2 === 0);
}

function hintText({ hintLevel, winning, match: { position } }: PuzzleInPlay): string | null {
  if (hintLevel === 0 || winning === null) return null;
  if (hintLevel > 1) return PUZZLES.hints.cell(makeCell(position.rules, winning));
  const row = Math.floor(winning / position.rules.cols) + 1;
  return PUZZLES.hints[isReady(position, winning) ? 'topple' : 'quiet'](row);
}
