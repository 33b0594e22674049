import type { ComponentChildren, JSX } from 'preact';
import type { Place } from '../../../cafe/place/place';
import type { Rect } from '../../../core/geometry';
import { useServices } from '../../services';

interface SpotProps {
  readonly place: Place;
  readonly area: Rect;
  /** `cabinet`, `door`, `by-the-wall`, or `quiet` for a thing whose name is not shown until it is lit. */
  readonly kind?: string;
  readonly onUse: () => void;
  readonly children: ComponentChildren;
}

const percent = (length: number, whole: number): string => `${(100 * length) / whole}%`;

/** A clear button over something that the canvas draws. */
export function Spot({ place, area, kind = '', onUse, children }: SpotProps): JSX.Element {
  const { wake } = useServices();
  const { stage } = place.layout;
  function light(spot: Rect | null): void {
    place.light(spot);
    wake();
  }
  function use(): void {
    onUse();
    wake();
  }
  return (
    <button
      type="button"
      class={`cafe-spot ${kind}`}
      style={{
        left: percent(area.x - stage.x, stage.width),
        top: percent(area.y - stage.y, stage.height),
        width: percent(area.width, stage.width),
        height: percent(area.height, stage.height),
      }}
      onPointerEnter={() => light(area)}
      onPointerLeave={() => light(null)}
      onFocus={() => light(area)}
      onBlur={() => light(null)}
      onClick={use}
    >
      {kind === 'cabinet' ? children : <span class="cafe-tag">{children}</span>}
    </button>
  );
}
