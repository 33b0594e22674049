import { type DrawList, Layer } from '../../../core/draw-list';
import type { Drawing } from '../../../core/drawing';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import { FLAP, IRON, SIDE_COLORS } from './colors';
import { ARROW, CAT_FLAP, hedgeOf, LATCH, PRINTS } from './drawings';
import { COBBLES } from './garden-drawings';
import { cellAt, COLUMNS, DOWN, leads, type Links, pointOf, RIGHT, ROWS, STRIDES } from './grid';
import { CELL, CENTRE, placeOf } from './layout';
import type { Round } from './state';

const QUARTER_TURN = Math.PI / 2;
const PRINT_FADE_SECONDS = 12;
const FAINTEST_PRINT = 0.35;

/** By their length in cells. */
const hedges: Drawing[] = [];

/** Everything here lies under the darkness, and shows only where a torch shines. */
export function paintMaze(round: Round, list: DrawList): void {
  const { maze, prints, preyLinks, prey, seconds } = round;
  for (let y = 0; y < ROWS; y++)
    paintSprite(list, COBBLES, CENTRE.x, placeOf({ x: 0, y }).y, Layer.sky);
  for (const [cell, print] of prints) {
    const { x, y } = placeOf(pointOf(cell));
    const mark = paintSprite(list, PRINTS, x, y, Layer.floor);
    const freshness = 1 - (seconds - print.seconds) / PRINT_FADE_SECONDS;
    tint(mark, SIDE_COLORS[prey], Math.max(FAINTEST_PRINT, freshness));
    mark.angle = (print.way + 1) * QUARTER_TURN;
  }
  for (const [cell, way] of maze.signs) {
    const { x, y } = placeOf(pointOf(cell));
    paintSprite(list, ARROW, x, y, Layer.floor, 0.85).angle = way * QUARTER_TURN;
  }
  paintHedges(maze.paths, list, RIGHT);
  paintHedges(maze.paths, list, DOWN);
  for (const { cell, way } of maze.flaps) {
    const { x, y } = pointOf(cell);
    const at = placeOf({ x: x + STRIDES[way].x / 2, y: y + STRIDES[way].y / 2 });
    const flap = paintSprite(list, CAT_FLAP, at.x, at.y, Layer.pieces, 0.9);
    if (leads(preyLinks, cell, way)) {
      tint(paintLight(list, at, 56, Layer.floor), FLAP, 0.8);
    } else {
      flap.color = IRON;
      paintSprite(list, LATCH, at.x, at.y, Layer.pieces, 0.9);
    }
  }
}

/** The hedges that bar one way, with each straight run as a single mark. */
function paintHedges(paths: Links, list: DrawList, barred: typeof RIGHT | typeof DOWN): void {
  const upright = barred === RIGHT;
  const lines = upright ? COLUMNS : ROWS;
  const length = upright ? ROWS : COLUMNS;
  for (let line = 0; line < lines - 1; line++) {
    for (let along = 0, run = 0; along <= length; along++) {
      const cell = upright ? cellAt(line, along) : cellAt(along, line);
      if (along < length && !leads(paths, cell, barred)) {
        run++;
      } else if (run > 0) {
        const middle = along - (run + 1) / 2;
        const at = placeOf(upright ? { x: line + 0.5, y: middle } : { x: middle, y: line + 0.5 });
        const hedge = (hedges[run] ??= hedgeOf(run * CELL));
        paintSprite(list, hedge, at.x, at.y, Layer.pieces).angle = upright ? QUARTER_TURN : 0;
        run = 0;
      }
    }
  }
}
