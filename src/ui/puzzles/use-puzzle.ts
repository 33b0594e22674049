import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { CatId } from '../../core/cats';
import { createStore, patch, type Store } from '../../core/store';
import type { Defence } from '../../learn/puzzles/defence';
import type { Puzzle } from '../../learn/puzzles/puzzle';
import { newRecord, plainSetup } from '../../match/game-record';
import { type Match, openMatch } from '../../match/match';
import type { Opponent } from '../../match/opponent';
import { person } from '../../match/player';
import { withUndo } from '../../match/undo';
import type { EngineClient } from '../../platform/engine-client';
import type { Cell } from '../../rules/grid';
import { isOver, type Position } from '../../rules/position';
import { type TableInPage, useTable } from '../game/use-table';
import { useWakeLock } from '../game/use-wake-lock';
import { useSelected, useStore } from '../hooks';
import { useServices } from '../services';

export type PuzzlePhase = 'solving' | 'waiting' | 'solved' | 'refuted' | 'slower' | 'broken';

interface Progress {
  readonly verdict: Defence['verdict'] | 'broken';
  /** A move that wins in time from the position on the board. */
  readonly winning: Cell | null;
  /** How much of a hint has been given for this move: 1 is a nudge, 2 the cell. */
  readonly hintLevel: number;
  /** Wrong moves taken back, and hints. */
  readonly slips: number;
}

export interface PuzzleInPlay extends TableInPage, Progress {
  readonly puzzle: Puzzle;
  readonly match: Match;
  readonly phase: PuzzlePhase;
  readonly movesLeft: number;
  readonly hint: () => void;
  /** Takes back a wrong move, and the reply to it. */
  readonly retry: () => void;
}

/** Puts a puzzle on the table. The defender sits in a computer's seat, and its reply is the verdict. */
export function usePuzzle(puzzle: Puzzle, defender: CatId): PuzzleInPlay {
  const { engine } = useServices();
  const { first, store, opponent } = useMemo(() => {
    const progress = createStore<Progress>({
      verdict: 'right',
      winning: puzzle.solution,
      hintLevel: 0,
      slips: 0,
    });
    return {
      first: matchOf(puzzle, defender),
      store: progress,
      opponent: defenderOf(puzzle, engine, progress),
    };
  }, [puzzle]);
  const { table, room } = useTable(first, opponent);
  const match = useSelected(table.controller.view, (view) => view.settled);
  const busy = useSelected(table.controller.view, (view) => view.busy);
  const progress = useStore(store);
  useWakeLock(table);
  const phase = phaseOf(puzzle, match.position, busy, progress.verdict);

  useLayoutEffect(() => {
    table.controller.setLocked(phase !== 'solving');
    table.controller.suggest(
      phase === 'solving' && progress.hintLevel > 1 ? progress.winning : null,
    );
  });

  function hint(): void {
    if (phase !== 'solving' || progress.hintLevel > 1) return;
    patch(store, { hintLevel: progress.hintLevel + 1, slips: progress.slips + 1 });
  }
  function retry(): void {
    table.controller.jumpTo(withUndo(match) ?? first);
    patch(store, { verdict: 'right', slips: progress.slips + 1 });
  }
  return {
    ...progress,
    table,
    room,
    puzzle,
    match,
    phase,
    hint,
    retry,
    movesLeft: movesLeftAt(puzzle, match.position),
  };
}

function matchOf({ game }: Puzzle, defender: CatId): Match {
  const rival = { ...person(defender), level: 'master' } as const;
  const players = game.moves.length % 2 === 0 ? [person('mochi'), rival] : [rival, person('mochi')];
  return openMatch({
    ...newRecord(plainSetup(game.rules, players), { id: 'puzzle', time: 0 }),
    moves: game.moves,
  });
}

function movesLeftAt({ game, moves }: Puzzle, { played }: Position): number {
  return moves - Math.ceil((played - game.moves.length) / 2);
}

function defenderOf(puzzle: Puzzle, engine: EngineClient, progress: Store<Progress>): Opponent {
  return {
    think: (position, _level, onMove) =>
      engine.ask(
        { kind: 'defence', position, movesLeft: movesLeftAt(puzzle, position) },
        {
          onAnswer(answer) {
            if (answer.kind !== 'defence') return;
            const { verdict, reply, followUp } = answer.defence;
            patch(
              progress,
              verdict === 'right' ? { verdict, winning: followUp, hintLevel: 0 } : { verdict },
            );
            onMove(reply);
          },
          onFailure: () => patch(progress, { verdict: 'broken' }),
        },
      ),
  };
}

function phaseOf(
  { game }: Puzzle,
  position: Position,
  busy: boolean,
  verdict: Progress['verdict'],
): PuzzlePhase {
  if (verdict === 'broken') return verdict;
  if (busy) return 'waiting';
  if (verdict !== 'right') return verdict;
  if (!isOver(position)) return 'solving';
  return position.status.kind === 'won' && position.status.seat === game.moves.length % 2
    ? 'solved'
    : 'refuted';
}
