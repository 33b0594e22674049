import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { croppedGeometryOf } from '../../board/geometry';
import { playersOf } from '../../learn/journey/attempt';
import { rulesOf } from '../../learn/journey/level';
import type { JourneyLevel } from '../../learn/journey/levels';
import type { Player } from '../../match/player';
import { gridOf } from '../../rules/grid';
import { NOBODY, startPosition } from '../../rules/position';
import { tintOf } from '../parts/picture';

interface PlanetProps {
  readonly level: JourneyLevel;
  readonly you: Player;
}

/** A level's board as a dot for each cell, small enough for the map. */
export function Planet({ level, you }: PlanetProps): JSX.Element {
  const rules = useMemo(() => rulesOf(level), [level]);
  const { width, height, centres } = croppedGeometryOf(rules);
  const { owners } = startPosition(rules);
  const dotsOf = (seat: number): string =>
    gridOf(rules)
      .cells.filter((cell) => owners[cell] === seat)
      .map((cell) => `M${centres[cell].x} ${centres[cell].y}h0`)
      .join('');
  return (
    <svg class="planet" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="vacant" d={dotsOf(NOBODY)} />
      {playersOf(level, you, false).map(({ cat }, seat) => (
        <path d={dotsOf(seat)} style={tintOf(cat)} />
      ))}
    </svg>
  );
}
