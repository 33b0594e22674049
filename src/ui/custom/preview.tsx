import type { JSX } from 'preact';
import { geometryOf } from '../../board/geometry';
import { t } from '../../locales/words';
import type { Setup } from '../../match/game-record';
import { gridOf } from '../../rules/grid';
import { startPosition } from '../../rules/position';
import { boardTitle } from '../board-words';
import { BoardPicture } from '../parts/board-picture';

/** On a larger board the figures would be too small to read. */
const MOST_NUMBERED_SIDE = 6;

interface PreviewProps {
  readonly game: Setup;
  /** Whether each empty cell shows the number of grains that fills it. */
  readonly numbered?: boolean;
}

export function Preview({ game: { rules, players }, numbered }: PreviewProps): JSX.Element {
  const position = startPosition(rules);
  const { cells, limit } = gridOf(rules);
  const { centres } = geometryOf(rules);
  const hasFigures = numbered && Math.max(rules.cols, rules.rows) <= MOST_NUMBERED_SIDE;
  const figured = hasFigures ? cells.filter((cell) => position.grains[cell] === 0) : [];
  return (
    <div class="board-preview">
      <BoardPicture
        position={position}
        cats={players.map(({ cat }) => cat)}
        label={t('custom.preview', { board: boardTitle(rules) })}
      >
        {figured.map((cell) => (
          <text y={4.2} transform={`translate(${centres[cell].x} ${centres[cell].y}) scale(0.055)`}>
            {limit[cell]}
          </text>
        ))}
      </BoardPicture>
    </div>
  );
}
