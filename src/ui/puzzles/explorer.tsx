import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Mood } from '../../art/cat';
import type { CatId } from '../../core/cats';
import { matchOf, playersFor, solverOf } from '../../learn/puzzles/players';
import type { Proof } from '../../learn/puzzles/proof';
import type { Puzzle } from '../../learn/puzzles/puzzle';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { withUndo } from '../../match/undo';
import { yourPlayer } from '../../profile/settings';
import { makeCell } from '../../rules/notation';
import { seatToMove } from '../../rules/position';
import { BoardGrid } from '../game/board-grid';
import { announcement, headline, reason } from '../game/outcome';
import { useTable } from '../game/use-table';
import { useSelected, useShortcuts } from '../hooks';
import { dotted } from '../joined';
import { shortNameOf } from '../names';
import { ToolButton } from '../parts/tool-button';
import { Coach } from '../parts/coach';
import { useServices } from '../services';
import { PuzzleHead } from './puzzle-head';
import { useVerdict, type Verdict } from './use-verdict';

/** A win in one is searched a move further, to show what a near miss leads to. */
const LEAST_DEPTH = 2;

const MOODS: Readonly<Record<Proof['kind'], Mood>> = {
  wins: 'smug',
  loses: 'shocked',
  draws: 'calm',
  open: 'calm',
};

interface ExplorerProps {
  readonly puzzle: Puzzle;
  readonly defender: CatId;
  readonly title: string;
  readonly onClose: () => void;
  /** What goes under the tools. */
  readonly children: ComponentChildren;
}

/** A puzzle with both sides played by hand, and the engine's word on each position. */
export function Explorer({
  puzzle,
  defender,
  title,
  onClose,
  children,
}: ExplorerProps): JSX.Element {
  const { settings, opponent } = useServices();
  const first = useMemo(
    () => matchOf(puzzle, playersFor(yourPlayer(settings.get()), defender)),
    [puzzle],
  );
  const { table, room } = useTable(first, opponent);
  const { controller } = table;
  const match = useSelected(controller.view, (view) => view.settled);
  const busy = useSelected(controller.view, (view) => view.busy);
  const { position, record } = match;
  const depth = Math.max(LEAST_DEPTH, puzzle.moves);
  const verdict = useVerdict(position, depth);
  const known = busy || verdict === 'broken' ? null : verdict;
  useLayoutEffect(() => controller.suggest(known?.best ?? null));

  const moved = position.played > first.position.played;
  function undo(): void {
    // The board may lag behind the match, while a chain plays out.
    const latest = controller.match.get();
    if (latest.position.played > first.position.played) {
      controller.jumpTo(withUndo(latest) ?? first);
    }
  }
  function playBest(): void {
    if (known) controller.play(known.best);
  }
  useShortcuts({ u: undo, h: playBest });

  const { status } = position;
  const speaker = record.players[status.kind === 'draw' ? solverOf(puzzle) : status.seat];
  const { mood, text } = remarkOn(match, verdict === 'broken' ? verdict : known, depth);
  return (
    <div class="lesson">
      <PuzzleHead puzzle={puzzle} position={position} title={title} subtitle={t('explore.rules')} />
      <Coach cat={speaker.cat} mood={mood}>
        {text}
      </Coach>
      <BoardGrid table={table} room={room} onTap={table.tap} />
      <div class="lesson-foot">
        <p class="unseen" role="status">
          {moved && announcement(match)}
        </p>
        {children}
        <div class="tools puzzle-tools">
          <ToolButton
            icon="undo"
            label={t('explore.undo')}
            shortcut="U"
            enabled={moved}
            onClick={undo}
          />
          <ToolButton
            icon="first"
            label={t('explore.restart')}
            enabled={moved}
            onClick={() => controller.jumpTo(first)}
          />
          <ToolButton
            icon="play"
            label={t('explore.best')}
            shortcut="H"
            enabled={known !== null}
            onClick={playBest}
          />
          <ToolButton icon="close" label={t('explore.close')} onClick={onClose} />
        </div>
      </div>
    </div>
  );
}

function remarkOn(
  match: Match,
  verdict: Verdict | 'broken' | null,
  depth: number,
): { mood: Mood; text: string } {
  const { kind } = match.position.status;
  if (kind !== 'next') {
    return {
      mood: kind === 'won' ? 'joy' : 'calm',
      text: dotted([headline(match), reason(match)]),
    };
  }
  if (verdict === null) return { mood: 'thinking', text: t('puzzles.thinking') };
  if (verdict === 'broken') return { mood: 'asleep', text: t('puzzles.engineFailed') };
  return { mood: MOODS[verdict.proof.kind], text: verdictText(match, verdict, depth) };
}

function verdictText({ position, record }: Match, { proof, best }: Verdict, depth: number): string {
  const seat = seatToMove(position);
  const [name, rival] = [seat, 1 - seat].map((it) => shortNameOf(record.players[it]));
  const cell = makeCell(record.rules, best);
  switch (proof.kind) {
    case 'wins':
      return t('explore.wins', { name, cell, moves: proof.moves, others: proof.cells.length - 1 });
    case 'loses':
      return t('explore.loses', { name, rival, cell, moves: proof.moves });
    case 'draws':
      return t('explore.draws', { name, cell });
    case 'open':
      return t('explore.unproved', { name, cell, moves: depth });
  }
}
