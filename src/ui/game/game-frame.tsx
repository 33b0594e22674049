import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { croppedGeometryOf } from '../../board/geometry';
import { isOver, type Position } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import type { Table } from '../../table/table';
import { useDelayed, useSelected } from '../hooks';
import './game.css';

/** Long enough to take in the final board before the panel covers it. */
const RESULT_DELAY_MILLISECONDS = 900;
/** A board this much higher than it is wide needs some of the cats' room. */
const TALL_BOARD = 1.3;

interface GameFrameProps {
  readonly rules: RuleSet;
  readonly isDimmed: boolean;
  readonly faceToFace?: boolean;
  readonly children: ComponentChildren;
}

/** Lays the parts of a game out around its board. */
export function GameFrame({ rules, isDimmed, faceToFace, children }: GameFrameProps): JSX.Element {
  const { width, height } = croppedGeometryOf(rules);
  return (
    <div
      class="game"
      style={{ '--board-shape': height / width }}
      data-tall={height > width * TALL_BOARD || undefined}
      data-facing={faceToFace || undefined}
      data-dimmed={isDimmed || undefined}
    >
      {children}
    </div>
  );
}

export interface ResultState {
  readonly isShown: boolean;
  readonly show: () => void;
  readonly putAside: () => void;
}

/** The result comes up a moment after the game has ended, and can be put aside. */
export function useResult({ controller }: Table, isFinal: boolean = true): ResultState {
  const position = useSelected(controller.view, (view) => view.settled.position);
  const busy = useSelected(controller.view, (view) => view.busy);
  const [aside, setAside] = useState<Position | null>(null);
  const hasEnded = useDelayed(isFinal && isOver(position) && !busy, RESULT_DELAY_MILLISECONDS);
  return {
    isShown: hasEnded && aside !== position,
    show: () => setAside(null),
    putAside: () => setAside(position),
  };
}
