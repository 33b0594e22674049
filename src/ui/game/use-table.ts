import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { createRandom } from '../../core/random';
import type { Match } from '../../match/match';
import type { Opponent } from '../../match/opponent';
import { createTable, type Table } from '../../table/table';
import { measureOf } from '../parts/measure';
import { useServices } from '../services';

export interface TableInPage {
  readonly table: Table;
  /** For the grid, under which the canvas draws the board. */
  readonly room: RefObject<HTMLDivElement | null>;
}

/** Puts `first` on the stage for as long as the component lives. */
export function useTable(first: Match, opponent: Opponent): TableInPage {
  const { stage, wake, giveWay, randomSeed } = useServices();
  const room = useRef<HTMLDivElement>(null);
  const table = useMemo(() => {
    const view = {
      get current(): Element | null {
        return room.current?.closest('.board-room') ?? null;
      },
    };
    const measures = { measure: measureOf(room), measureView: measureOf(view) };
    return createTable(stage, first, { ...measures, opponent, random: createRandom(randomSeed()) });
  }, [first]);
  useLayoutEffect(() => {
    const endings = [
      table.open(),
      table.controller.view.subscribe(wake),
      table.aim.view.subscribe(wake),
    ];
    giveWay();
    return () => endings.forEach((end) => end());
  }, [table]);
  return { table, room };
}
