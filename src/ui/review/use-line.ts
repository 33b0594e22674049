import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { clamp } from '../../core/geometry';
import type { Claim } from '../../learn/review/claim';
import { type Match, withMove } from '../../match/match';
import type { Table } from '../../table/table';
import type { Steps } from '../history/use-replay';
import { useSelected } from '../hooks';

/** The rest before each move, in which its cell is pointed out. */
const STEP_MILLISECONDS = 800;

/** A claim's line, and the position that it starts from. */
export interface Line {
  readonly from: Match;
  readonly claim: Claim;
}

interface Place {
  readonly line: Line | null;
  readonly turn: number;
  readonly plays: boolean;
}

/** Plays a line on the table, move by move. A step by hand stops it, so it can be read at any pace. */
export function useLine({ controller }: Table, line: Line | null): Steps | null {
  const busy = useSelected(controller.view, (view) => view.busy);
  const [place, setPlace] = useState<Place | null>(null);
  const { turn, plays } = place?.line === line ? place : { turn: 0, plays: true };
  const history = useMemo(() => {
    const steps = line ? [line.from] : [];
    for (const cell of line?.claim.line ?? []) steps.push(withMove(steps[steps.length - 1], cell));
    return steps;
  }, [line]);

  function step(wanted: number, playsOn: boolean): void {
    const next = clamp(wanted, 0, history.length - 1);
    controller.jumpTo(history[next]);
    if (next === turn + 1) controller.showAgain(history[next].lastMove, 'again');
    setPlace({ line, turn: next, plays: playsOn });
  }

  useLayoutEffect(() => {
    if (line) controller.jumpTo(line.from);
  }, [line]);
  useEffect(() => {
    if (!plays || busy || turn >= history.length - 1) return undefined;
    const timer = setTimeout(() => step(turn + 1, true), STEP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [line, turn, plays, busy]);
  useLayoutEffect(() => {
    if (line) controller.suggest(busy ? null : (line.claim.line.at(turn) ?? null));
  });

  return line && { history, turn, goTo: (wanted) => step(wanted, false) };
}
