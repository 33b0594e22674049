import { GOLD } from '../../../../art/palette';
import { type Color, mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { lerp } from '../../../../core/geometry';
import { scatter } from '../../../../core/random';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { type Bounds, upright, viewOf } from '../../../../engine/camera';
import { paintLabel } from '../../../../engine/labels';
import type { World } from '../../../../engine/world';
import { CENTRE, rivalOf, SIDES, towards } from '../../../duel';
import { facing, isSideOn, MOON, paintTiles, paintUpright, SIDE_COLORS } from '../../../duel-view';
import { FIELD, type Side } from '../../../game';
import { eachTile, paintBand, paintSky, paintStars } from '../../../scenery';
import { COLUMNS, GATES, ROWS } from '../rules/maze';
import { type NightMaze, openGates, type Round } from '../rules/state';
import { WINS_NEEDED } from '../rules/tuning';
import { WORDS } from '../words';
import { FISH, hedgeOf, NIGHT, OPEN_GATE, SHUT_GATE } from './drawings';
import { DEEP_LEAF, LAWN, MIST, MOONLIT_LEAF, RAILINGS, SPRIGS, TOPIARY } from './garden-drawings';
import { CELL, dawnOf, daylightOf, type Scene } from './scene';

const DUSK: Color = 0x24145c;
const DAWN: Color = 0xc2567a;
const GRASS: Color = 0x111038;
const GROUND: Color = 0x211a47;
const FIREFLY: Color = 0xd6ff7a;

const FLAT = createLook({ layer: Layer.sky });
const HALF_WIDTH = (COLUMNS * CELL) / 2;
const HALF_HEIGHT = (ROWS * CELL) / 2;
const SIDE_HEDGE = hedgeOf(HALF_HEIGHT, MOONLIT_LEAF, DEEP_LEAF);
const END_HEDGE = hedgeOf(HALF_WIDTH - CELL / 2, MOONLIT_LEAF, DEEP_LEAF);
const GATE_FROM_CENTRE = HALF_HEIGHT + 27;
const EXIT_SIGN_WIDTH = 96;
const FIREFLY_SPACING = 26;
const MISTS = 3;

/** What lies round the maze, out of the dark's reach, and what drifts above it. */
export function paintGarden(scene: Scene, list: DrawList): void {
  const { world, play } = scene;
  paintUpright(world, (stage, boxOf) => {
    const maze = boxOf(HALF_WIDTH * 2, HALF_HEIGHT * 2);
    paintGrounds(stage, play.round, maze, world.camera.turned);
    paintFireflies(stage);
  });
  list.add(FLAT, CENTRE.x, CENTRE.y, HALF_WIDTH * 2, HALF_HEIGHT * 2).color = GROUND;
  paintNightAir(play, list);
  for (const side of SIDES) paintEnd(scene, list, side);
}

function paintGrounds(stage: World, round: Round, maze: Bounds, turned: boolean): void {
  const list = stage.drawList;
  // A turned maze leaves no sky above it, so the horizon sinks to show some at either end.
  const horizon = maze.top + (turned ? 62 : -4);
  paintSky(stage, NIGHT, mixColors(DUSK, DAWN, dawnOf(round) * daylightOf(round) * 0.5), horizon);
  paintStars(stage, 12, horizon - 28);
  const moon = turned ? { x: maze.left - 24, y: maze.top + 12 } : { x: 30, y: 8 };
  paintSprite(list, MOON, moon.x, moon.y, Layer.sky, 0.7);
  paintBand(stage, FLAT, horizon, Infinity).color = GRASS;
  paintTiles(list, LAWN, { ...viewOf(stage), top: horizon }, maze);
  eachTile(stage, RAILINGS.width, 0, (_, x) => {
    for (const y of [horizon - 12, maze.bottom + (turned ? -10 : 37)])
      paintSprite(list, RAILINGS, x, y, Layer.sky);
  });
}

/** One side's end of the garden: its gate, and a fish for each round that it has won. */
function paintEnd({ play, world, seating }: Scene, list: DrawList, side: Side): void {
  const { round, wins } = play;
  const gate = towards(side, GATE_FROM_CENTRE);
  const { x, y } = gate;
  const angle = upright(world);
  const open = openGates(round).includes(GATES[rivalOf(side)]);
  if (open)
    tint(paintLight(list, gate, 130, Layer.veil), GOLD, 0.7 + 0.12 * Math.sin(world.time * 3));

  const end = towards(side, HALF_HEIGHT);
  for (const aside of [-1, 1]) {
    const flank = { x: x + aside * HALF_WIDTH, y: (CENTRE.y + end.y) / 2 };
    paintSprite(list, SIDE_HEDGE, flank.x, flank.y, Layer.veil).angle = Math.PI / 2;
    paintSprite(list, END_HEDGE, x + (aside * (HALF_WIDTH + CELL / 2)) / 2, end.y, Layer.veil);
    paintSprite(list, TOPIARY, x + aside * 54, y, Layer.floor).angle = angle;
  }
  paintSprite(list, open ? OPEN_GATE : SHUT_GATE, x, y, Layer.veil).angle = angle;
  if (open && round.winner === null)
    paintLabel(list, WORDS.exit, x, y, 16, EXIT_SIGN_WIDTH).angle = facing(world, side, seating);

  for (let index = 0; index < WINS_NEEDED; index++) {
    const at = { x: FIELD.width - 84 + index * (isSideOn(angle) ? 22 : 31), y };
    const won = index < wins[side];
    if (won) tint(paintLight(list, at, 54, Layer.veil), SIDE_COLORS[side], 0.8);
    const fish = paintSprite(list, FISH, at.x, y, Layer.veil, won ? 1 : 0.8);
    fish.angle = angle - 0.5;
    if (!won) tint(fish, MIST, 0.9).heat = 0.15;
  }
}

/** None of it depends on the maze. */
function paintNightAir({ world, round }: NightMaze, list: DrawList): void {
  const { time } = world;
  const night = 1 - daylightOf(round);
  for (let row = 1; row < ROWS; row++) {
    const y = CENTRE.y - HALF_HEIGHT + row * CELL;
    paintSprite(list, SPRIGS, CENTRE.x, y, Layer.veil).alpha = 0.4 * night;
  }
  for (let index = 0; index < MISTS; index++) {
    const at = { x: CENTRE.x + Math.sin(time * 0.17 + index * 2.4) * 110, y: 140 + index * 160 };
    tint(paintLight(list, at, 340, Layer.veil), MIST, 0.24).height = 190;
  }
}

function paintFireflies(stage: World): void {
  const { time, drawList: list } = stage;
  const { top, bottom } = viewOf(stage);
  eachTile(stage, FIREFLY_SPACING, 0, (index, column) => {
    const x = column + Math.sin(time * 0.4 + index) * 26;
    const y = lerp(top, bottom, scatter(index + 70)) + Math.cos(time * 0.3 + index * 2) * 22;
    const glow = 0.45 + 0.35 * Math.sin(time * 1.1 + index * 1.7);
    tint(paintLight(list, { x, y }, 12, Layer.veil), FIREFLY, glow).heat = 0.3;
  });
}
