import type { ComponentChildren, JSX } from 'preact';
import type { Mood } from '../../art/cat';
import type { PuzzlePhase } from '../../learn/puzzles/attempt';
import { solverOf } from '../../learn/puzzles/players';
import { t } from '../../locales/words';
import { makeCell } from '../../rules/notation';
import { BoardGrid } from '../game/board-grid';
import { announcement } from '../game/outcome';
import { dotted } from '../joined';
import { shortNameOf } from '../names';
import { Coach } from '../parts/coach';
import { PuzzleHead } from './puzzle-head';
import './puzzles.css';
import { starsText } from './symbols';
import type { PuzzleInPlay } from './use-puzzle';

/** The player's own cat stands by the task and the success. The defender answers each try. */
const SPEAKERS: Readonly<Record<PuzzlePhase, { own: boolean; mood: Mood }>> = {
  solving: { own: true, mood: 'calm' },
  solved: { own: true, mood: 'joy' },
  waiting: { own: false, mood: 'thinking' },
  refuted: { own: false, mood: 'smug' },
  slower: { own: false, mood: 'grumpy' },
  broken: { own: false, mood: 'asleep' },
};

interface PuzzleBoardProps {
  readonly play: PuzzleInPlay;
  readonly title: string;
  readonly subtitle?: string;
  /** The stars to show once it is solved, where any are won. */
  readonly earned?: number;
  /** What goes under the board. */
  readonly children: ComponentChildren;
}

export function PuzzleBoard(props: PuzzleBoardProps): JSX.Element {
  const { play, title, subtitle, earned, children } = props;
  const { table, room, puzzle, match, phase } = play;
  const { position, record } = match;
  const { own, mood } = SPEAKERS[phase];
  const seat = solverOf(puzzle);
  const { cols, map } = record.rules;
  return (
    <div class="lesson">
      <PuzzleHead puzzle={puzzle} position={position} title={title} subtitle={subtitle} />
      <Coach cat={record.players[own ? seat : 1 - seat].cat} mood={mood}>
        {remark(play)}{' '}
        {phase === 'solved' && earned && (
          <>
            <span
              class="stars earned-stars"
              role="img"
              aria-label={t('puzzles.earned', { earned })}
            >
              {starsText(earned)}
            </span>
            <small class="ideas">{dotted(puzzle.ideas.map((it) => t(`idea.names.${it}`)))}</small>
          </>
        )}
      </Coach>
      <BoardGrid key={map ?? cols} table={table} room={room} onTap={table.tap} />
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

function taskText({ puzzle, match, movesLeft }: PuzzleInPlay): string {
  const { game, moves, by } = puzzle;
  const seat = solverOf(puzzle);
  const [name, rival] = [seat, 1 - seat].map((it) => shortNameOf(match.record.players[it]));
  if (movesLeft < moves) return t('puzzles.right', { moves: movesLeft });
  if (by === 'wipeout') return t('puzzles.task.wipeout', { name, moves });
  const replies = (game.rules.turns - game.moves.length) % 2 === 0;
  return replies
    ? t('puzzles.task.countAfterReply', { name, rival, moves })
    : t('puzzles.task.count', { name, moves });
}

function hintText({ shownHint: hint, match }: PuzzleInPlay): string | null {
  if (!hint) return null;
  if (hint.kind !== 'cell') return t(`puzzles.hints.${hint.kind}`, hint);
  return t('puzzles.hints.cell', { cell: makeCell(match.record.rules, hint.cell) });
}
