import { useRef, useState } from 'preact/hooks';
import type { Claim } from '../../learn/review/claim';
import type { Finding } from '../../learn/review/finding';
import type { Replay, Steps } from '../history/use-replay';
import { useShortcuts } from '../hooks';
import { type Line, useLine } from './use-line';
import { type Exercise, type Retry, useRetry } from './use-retry';

/** What the board shows in place of the game: a line being played, or a move being tried again. */
export interface Detour {
  /** Those of the game. Each ends the detour. */
  readonly steps: Steps;
  readonly line: Line | null;
  readonly lineSteps: Steps | null;
  readonly exercise: Exercise | null;
  readonly retry: Retry;
  readonly showLine: (turn: number, claim: Claim) => void;
  readonly tryAgain: (finding: Finding) => void;
  readonly end: () => void;
}

export function useDetour({ table, history, turn, goTo }: Replay): Detour {
  const [{ line = null, exercise = null }, setAway] = useState<Partial<Detour>>({});
  const opener = useRef<Element | null>(null);

  function visit(wanted: number, away: Partial<Detour> = {}): void {
    goTo(wanted);
    setAway(away);
    if (!line && !exercise) opener.current = document.activeElement;
  }
  function end(): void {
    if (!line && !exercise) return;
    visit(turn);
    // The button that ends a detour goes with it.
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
  }
  useShortcuts({ escape: end });

  return {
    steps: { history, turn, goTo: (wanted) => visit(wanted) },
    line,
    exercise,
    retry: useRetry(table, exercise),
    lineSteps: useLine(table, line),
    showLine: (at, claim) => visit(at, { line: { from: history[at], claim } }),
    tryAgain: (finding) => visit(turn, { exercise: { from: history[turn], finding } }),
    end,
  };
}
