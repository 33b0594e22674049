import { GOLD } from '../../../../art/palette';
import { createLook, type DrawList, Layer, type Mark } from '../../../../core/draw-list';
import type { Drawing } from '../../../../core/drawing';
import { type Point, rotated } from '../../../../core/geometry';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { upright } from '../../../../engine/camera';
import { type CatActor, paintCat } from '../../../../engine/cat-actor';
import type { World } from '../../../../engine/world';
import { type BannerLine, paintBanner } from '../../../banner';
import { CENTRE, rivalOf, SIDES, towards } from '../../../duel';
import { above, facing, paintNews, SIDE_COLORS } from '../../../duel-view';
import { FAR, type Side } from '../../../game';
import { cellAt, COLUMNS, leads, type Links, pointOf, ROWS, STRIDES, Way } from '../rules/maze';
import { roleOf, type Round } from '../rules/state';
import { CLOCK, WINS_NEEDED } from '../rules/tuning';
import { WORDS } from '../words';
import {
  ARROW,
  CAT_FLAP,
  FISH,
  FLAP,
  hedgeOf,
  IRON,
  LANTERN,
  LATCH,
  NET,
  PRINTS,
} from './drawings';
import { paintGarden } from './garden';
import { COBBLES } from './garden-drawings';
import { CAT_SIZE, CELL, placeOf, type Scene } from './scene';

const NEWS_SECONDS = 1.8;
const DECIDER = WINS_NEEDED * 2 - 1;
const RING = createLook({ layer: Layer.veil, corner: 1e4, fill: 0, stroke: 1.6, halo: 3 });

const QUARTER_TURN = Math.PI / 2;
const PRINT_FADE_SECONDS = 12;
const FAINTEST_PRINT = 0.35;

/** By their length in cells. */
const hedges: Drawing[] = [];

export function paint(scene: Scene, list: DrawList): void {
  const { round } = scene.play;
  paintGarden(scene, list);
  paintMaze(scene.world, round, list);
  paintRunner(scene, list, round.prey);
  paintRunner(scene, list, rivalOf(round.prey));
  if (round.seconds < 0) paintOrders(scene);
  else paintEvents(scene);
}

/** Everything here lies under the darkness, and shows only where a torch shines. */
function paintMaze(world: World, round: Round, list: DrawList): void {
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
  paintHedges(maze.paths, list, Way.right);
  paintHedges(maze.paths, list, Way.down);
  for (const { cell, way } of maze.flaps) {
    const { x, y } = pointOf(cell);
    const at = placeOf({ x: x + STRIDES[way].x / 2, y: y + STRIDES[way].y / 2 });
    const flap = paintSprite(list, CAT_FLAP, at.x, at.y, Layer.pieces, 0.9);
    flap.angle = upright(world);
    if (leads(preyLinks, cell, way)) {
      tint(paintLight(list, at, 56, Layer.floor), FLAP, 0.8);
    } else {
      flap.color = IRON;
      paintSprite(list, LATCH, at.x, at.y, Layer.pieces, 0.9);
    }
  }
}

/** The hedges that bar one way, with each straight run as a single mark. */
function paintHedges(paths: Links, list: DrawList, barred: Way): void {
  const runsDown = barred === Way.right;
  const lines = runsDown ? COLUMNS : ROWS;
  const length = runsDown ? ROWS : COLUMNS;
  for (let line = 0; line < lines - 1; line++) {
    for (let along = 0, run = 0; along <= length; along++) {
      const cell = runsDown ? cellAt(line, along) : cellAt(along, line);
      if (along < length && !leads(paths, cell, barred)) {
        run++;
      } else if (run > 0) {
        const middle = along - (run + 1) / 2;
        const at = placeOf(runsDown ? { x: line + 0.5, y: middle } : { x: middle, y: line + 0.5 });
        const hedge = (hedges[run] ??= hedgeOf(run * CELL));
        paintSprite(list, hedge, at.x, at.y, Layer.pieces).angle = runsDown ? QUARTER_TURN : 0;
        run = 0;
      }
    }
  }
}

/** Above the darkness, since each stands in its own light. */
function paintRunner({ play, world, seating, cats }: Scene, list: DrawList, side: Side): void {
  const { round } = play;
  const cat = { ...cats[side], angle: cats[side].angle + facing(world, side, seating) };
  const isPrey = side === round.prey;
  // A ring closes in on each cat, and is gone when it may move.
  const wait = (isPrey ? 0 : CLOCK.headStart) - round.seconds;
  if (wait > 0) tint(list.add(RING, cat.x, cat.y, 36 + wait * 11), SIDE_COLORS[side], 0.8);

  if (!isPrey) paintProp(list, cat, NET, { x: -15, y: -6, lean: -0.45, scale: 0.72 });
  paintCat(world, cat, Layer.veil);
  const lantern = paintProp(list, cat, LANTERN, { x: 15, y: 9, lean: -0.1, scale: 0.6 });
  tint(paintLight(list, lantern, 30, Layer.veil), GOLD, 0.55);
  const hasFish = round.winner === null ? isPrey : round.winner === side;
  if (hasFish) paintProp(list, cat, FISH, { x: -2, y: 13, lean: 0.15, scale: 0.72 });
}

type Grip = Point & { readonly lean: number; readonly scale: number };

/** Held at a place on the cat, so that it turns and grows with it. */
function paintProp(list: DrawList, cat: CatActor, drawing: Drawing, grip: Grip): Mark {
  const growth = cat.size / CAT_SIZE;
  const { x, y } = rotated({ x: grip.x * growth, y: grip.y * growth }, cat.angle);
  const mark = paintSprite(list, drawing, cat.x + x, cat.y + y, Layer.veil, grip.scale * growth);
  mark.angle = cat.angle + grip.lean;
  return mark;
}

/** Tells each person what to do in this round. */
function paintOrders({ play: { round }, world, seating }: Scene): void {
  const options = { left: -round.seconds, angle: upright(world) };
  const name = round.number === DECIDER ? WORDS.decider : WORDS.round(round.number);
  const title: BannerLine = [name, 22, GOLD];
  const ordersFor = (side: Side): BannerLine[] => [
    [WORDS.orders[roleOf(round, side)], 42, SIDE_COLORS[side]],
    [WORDS.aims[roleOf(round, side)], 21],
  ];
  if (seating !== 'abreast') {
    const orders = (reader: Side): BannerLine[] => ordersFor(seating === 'far' ? FAR : reader);
    return paintNews(world, seating, (reader) => [title, ...orders(reader)], CENTRE, options);
  }
  // Two people abreast share the title. Turned, their orders rise clear of the prey's start.
  const [half, rise] = world.camera.turned ? [122, 60] : [66, 0];
  paintBanner(world, [title], above(CENTRE, rise * 2, options.angle), options);
  for (const side of SIDES)
    paintBanner(world, ordersFor(side), above(towards(side, half), rise, options.angle), options);
}

function paintEvents({ play: { round }, world, seating }: Scene): void {
  const { seconds, winner, secondsOver } = round;
  const tell = (line: BannerLine, age: number, lasts: number): void =>
    paintNews(world, seating, () => [line], CENTRE, { age, left: lasts - age });
  if (winner !== null) {
    const words = winner === round.prey ? WORDS.escaped : WORDS.caught;
    tell([words, 52, SIDE_COLORS[winner]], secondsOver, CLOCK.over);
  } else if (seconds >= CLOCK.dawn) {
    tell([WORDS.dawn, 26, GOLD], seconds - CLOCK.dawn, NEWS_SECONDS);
  } else {
    tell([WORDS.backGate, 26, GOLD], seconds - CLOCK.backGate, NEWS_SECONDS);
  }
}
