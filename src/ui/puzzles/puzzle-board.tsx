import type { ComponentChildren, JSX } from 'preact';
import type { Mood } from '../../art/cat';
import type { CatId } from '../../core/cats';
import { type PuzzlePhase, solverOf } from '../../learn/puzzles/attempt';
import { packOf } from '../../learn/puzzles/collection';
import { starsFor } from '../../learn/puzzles/schedule';
import { t } from '../../locales/words';
import { makeCell } from '../../rules/notation';
import { countCells } from '../../rules/position';
import { BoardGrid } from '../game/board-grid';
import { announcement } from '../game/outcome';
import { dotted } from '../joined';
import { Coach } from '../parts/coach';
import './puzzles.css';
import { starsText } from './symbols';
import type { PuzzleInPlay } from './use-puzzle';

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
  const seat = solverOf(puzzle);
  const counts = countCells(position, 2);
  const movesLeft = record.rules.turns ? record.rules.turns - position.played : null;
  return (
    <div class="lesson">
      <div class="lesson-head">
        <h1>{title}</h1>
        <p class="aside">
          {dotted([
            t('puzzles.winIn', { moves: puzzle.moves }),
            t('puzzles.score', { you: counts[seat], rival: counts[1 - seat] }),
            movesLeft !== null && t('puzzles.grainsLeft', { grains: movesLeft }),
          ])}
        </p>
      </div>
      <Coach cat={record.players[1 - seat].cat} mood={MOODS[phase]}>
        {remark(play)}{' '}
        {phase === 'solved' && (
          <span
            class="stars earned-stars"
            role="img"
            aria-label={t('puzzles.earned', { earned: starsFor(slips) })}
          >
            {starsText(starsFor(slips))}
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
  const replied = lastMove?.seat !== solverOf(play.puzzle);
  switch (play.phase) {
    case 'solving':
      return hintText(play) ?? taskText(play);
    case 'waiting':
      return t('puzzles.thinking');
    case 'solved':
      return t('puzzles.solved');
    case 'refuted':
      return replied
        ? t('puzzles.refuted', { cell: names[0], reply: names[1] })
        : t('puzzles.refutedAtOnce', { cell: names[1] });
    case 'slower':
      return t('puzzles.slower', { cell: names[0] });
    case 'broken':
      return t('puzzles.engineFailed');
  }
}

function taskText({ puzzle: { game, moves, by }, movesLeft }: PuzzleInPlay): string {
  if (movesLeft < moves) return t('puzzles.right', { moves: movesLeft });
  if (by === 'wipeout') return t('puzzles.task.wipeout', { moves });
  const replies = (game.rules.turns - game.moves.length) % 2 === 0;
  return t(replies ? 'puzzles.task.countAfterReply' : 'puzzles.task.count', { moves });
}

function hintText({ shownHint: hint, match }: PuzzleInPlay): string | null {
  if (!hint) return null;
  if (hint.kind !== 'cell') return t(`puzzles.hints.${hint.kind}`, hint);
  return t('puzzles.hints.cell', { cell: makeCell(match.record.rules, hint.cell) });
}
