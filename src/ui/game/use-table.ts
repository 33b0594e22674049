import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { runBoardSystems } from '../../board/systems';
import { closeTable, createTable, openTable, type Table } from '../../board/table';
import { createRandom } from '../../core/random';
import type { Match } from '../../match/match';
import type { Opponent } from '../../match/opponent';
import { measureOf } from '../parts/measure';
import { useServices } from '../services';

export interface TableInPage {
  readonly table: Table;
  /** For the grid, under which the canvas draws the board. */
  readonly room: RefObject<HTMLDivElement | null>;
}

/** Puts `first` on the stage for as long as the component lives, and keeps the screen awake. */
export function useTable(first: Match, opponent: Opponent): TableInPage {
  const { stage, wake, display, randomSeed } = useServices();
  const room = useRef<HTMLDivElement>(null);
  const table = useMemo(
    () => createTable(first, opponent, measureOf(room), createRandom(randomSeed())),
    [first],
  );
  useLayoutEffect(() => {
    stage.boardSystems = runBoardSystems;
    openTable(stage, table);
    wake();
    const endings = [
      table.view.subscribe(wake),
      display.stayAwake(),
      () => closeTable(stage, table),
    ];
    return () => endings.forEach((end) => end());
  }, [table]);
  return { table, room };
}
