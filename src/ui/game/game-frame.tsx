import type { ComponentChildren, JSX } from 'preact';
import { croppedGeometryOf } from '../../board/geometry';
import type { RuleSet } from '../../rules/rule-set';
import './game.css';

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
