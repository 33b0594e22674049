import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Geometry, geometryOf, outlinePath } from '../../board/geometry';
import { CAT_IDS } from '../../core/cats';
import { imagesIn, type Mirror } from '../../editor/mirror';
import { type Brush, painted } from '../../editor/paint';
import { language } from '../../locales/words';
import { boardFaults } from '../../rules/board-faults';
import { type Cell, isCell } from '../../rules/grid';
import { placesOf } from '../../rules/map';
import { makeCell } from '../../rules/notation';
import { startPosition } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { BoardPicture } from '../parts/board-picture';
import { PlaceGrid, placeText } from './place-grid';
import { useStrokes } from './use-strokes';
import type { Zoom } from './use-zoom';

interface EaselProps {
  readonly rules: RuleSet;
  readonly brush: Brush | 'move';
  readonly mirror: Mirror;
  readonly zoom: Zoom;
  readonly onEdit: (rules: RuleSet) => void;
}

/** The board that is painted on. */
export function Easel({ rules, brush, mirror, zoom, onEdit }: EaselProps): JSX.Element {
  const geometry = geometryOf(rules);
  const images = useMemo(() => imagesIn(rules, mirror), [rules, mirror]);
  const after = (places: readonly Cell[]): RuleSet =>
    brush === 'move' ? rules : painted(rules, brush, places, images);
  const { stroke, listeners } = useStrokes(geometry, zoom, brush === 'move', (places) =>
    onEdit(after(places)),
  );
  const [announced, setAnnounced] = useState('');
  const press = useRef<(place: Cell) => void>(null);
  press.current = (place) => {
    const next = after([place]);
    setAnnounced(placeText(makeCell(next, place), placesOf(next)[place]));
    onEdit(next);
  };
  // Its hundreds of labels are not worded again while a stroke goes on.
  const grid = useMemo(
    () => <PlaceGrid rules={rules} onPress={(place) => press.current?.(place)} />,
    [rules, language.get()],
  );

  const shown = after(stroke);
  const holes = [...geometry.centres.keys()].filter((place) => !isCell(shown, place));
  const faulty = new Set(boardFaults(shown).flatMap(({ cells }) => cells));
  return (
    <div class="easel" style={{ '--across': geometry.width, '--down': geometry.height }}>
      <div
        ref={zoom.room}
        class="easel-room"
        data-own-pointers
        data-brush={brush}
        data-zoomed={zoom.zoomed || undefined}
        {...listeners}
      >
        <div class="easel-margin">
          <div ref={zoom.board} class="easel-board">
            <BoardPicture position={startPosition(shown)} cats={CAT_IDS}>
              <Outlines kind="hole" geometry={geometry} places={holes} size={0.7} />
              <Outlines kind="faulty" geometry={geometry} places={[...faulty]} size={0.88} />
              <path class="axis" d={axisOf(geometry, mirror)} />
            </BoardPicture>
            {grid}
          </div>
        </div>
      </div>
      <p class="unseen" aria-live="polite">
        {announced}
      </p>
    </div>
  );
}

interface OutlinesProps {
  readonly kind: string;
  readonly geometry: Geometry;
  readonly places: readonly Cell[];
  readonly size: number;
}

function Outlines({ kind, geometry, places, size }: OutlinesProps): JSX.Element {
  const outline = outlinePath(geometry, size);
  return (
    <g>
      {places.map((place) => {
        const { x, y } = geometry.centres[place];
        return <path key={place} class={kind} d={outline} transform={`translate(${x} ${y})`} />;
      })}
    </g>
  );
}

function axisOf({ width, height }: Geometry, mirror: Mirror): string {
  return {
    none: '',
    leftRight: `M${width / 2} 0V${height}`,
    topBottom: `M0 ${height / 2}H${width}`,
    halfTurn: `M${width / 2 - 0.3} ${height / 2}a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0`,
  }[mirror];
}
