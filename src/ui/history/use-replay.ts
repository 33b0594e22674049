import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { clamp } from '../../core/geometry';
import { type Match, openMatch, withMove } from '../../match/match';
import { type TableInPage, useTable } from '../game/use-table';
import { useServices } from '../services';

export interface Steps {
  /** The match after each number of moves, from none to all. */
  readonly history: readonly Match[];
  readonly turn: number;
  /** One step forward plays the move out; any other jump is instant. */
  readonly goTo: (turn: number) => void;
}

export type Replay = Steps & TableInPage;

/** A locked table on which a stored game can be stepped through. Nothing on it is saved. */
export function useReplay({ record }: Match): Replay {
  const { opponent } = useServices();
  const history = useMemo(() => {
    // With every seat a person's, no computer starts to think at an earlier position.
    const players = record.players.map((player) => ({ ...player, level: null }));
    const steps = [
      openMatch({
        ...record,
        players,
        moves: [],
        undone: [],
        clock: 0,
        clockUsed: 0,
        ownSeat: null,
        resigned: [],
        drawOffers: [],
      }),
    ];
    for (const cell of record.moves) steps.push(withMove(steps[steps.length - 1], cell));
    return steps;
  }, [record]);
  const [turn, setTurn] = useState(record.moves.length);
  const { table, room } = useTable(history[record.moves.length], opponent);
  useLayoutEffect(() => table.controller.setLocked(true), [table]);

  function goTo(wanted: number): void {
    const next = clamp(wanted, 0, record.moves.length);
    table.controller.jumpTo(history[next]);
    if (next === turn + 1) table.controller.showAgain(history[next].lastMove, 'again');
    setTurn(next);
  }
  return { table, room, history, turn, goTo };
}
