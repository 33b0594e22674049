import { GOLD } from '../../../art/palette';
import { mixColors } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { scatter } from '../../../core/random';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import { paintLabel } from '../../../engine/labels';
import { facing, rivalOf, SIDES } from '../../duel';
import { FIELD, NEAR, type Side } from '../../game';
import { BLEED, paintBand, paintStars } from '../../scenery';
import { dawnOf, daylightOf } from './animation';
import { DAWN, DEEP_LEAF, DUSK, FIREFLY, GROUND, MIST, MOONLIT_LEAF, SIDE_COLORS } from './colors';
import { FISH, hedgeOf } from './drawings';
import { GARDEN, MOON, OPEN_GATE, SHUT_GATE, SPRIGS } from './garden-drawings';
import { COLUMNS, GATES, ROWS } from './grid';
import { CELL, CENTRE, ORIGIN } from './layout';
import { type NightMaze, openGates } from './state';
import { WINS_NEEDED } from './tuning';
import { WORDS } from './words';

const EXIT_SIGN_WIDTH = 44;
const FLAT = createLook({ layer: Layer.sky });
const HALF_WIDTH = (COLUMNS * CELL) / 2;
const HALF_HEIGHT = (ROWS * CELL) / 2;
const SIDE_HEDGE = hedgeOf(HALF_HEIGHT, MOONLIT_LEAF, DEEP_LEAF);
const END_HEDGE = hedgeOf(HALF_WIDTH - CELL / 2, MOONLIT_LEAF, DEEP_LEAF);
const FIREFLIES = 14;
const MISTS = 3;

/** What lies round the maze, out of the dark's reach. */
export function paintGarden(play: NightMaze, list: DrawList): void {
  const { world, round } = play;
  const sky = mixColors(DUSK, DAWN, dawnOf(round) * daylightOf(round) * 0.5);
  paintBand(world, FLAT, -BLEED, ORIGIN.y).color = sky;
  paintBand(world, FLAT, FIELD.height - ORIGIN.y, FIELD.height + BLEED).color = sky;
  paintBand(world, FLAT, ORIGIN.y, FIELD.height - ORIGIN.y).color = GROUND;
  paintStars(world, 12, ORIGIN.y / 2);
  paintSprite(list, MOON, 22, 17, Layer.sky, 0.9);
  for (const side of SIDES) paintEnd(play, list, side);
}

/** One side's end of the garden: its gate, and a fish for each round that it has won. */
function paintEnd({ world, round, wins, seating }: NightMaze, list: DrawList, side: Side): void {
  const outward = side === NEAR ? 1 : -1;
  const y = CENTRE.y + outward * (HALF_HEIGHT + 27);
  const open = openGates(round).includes(GATES[rivalOf(side)]);
  paintSprite(list, GARDEN, CENTRE.x, y, Layer.sky);
  if (open) {
    const glow = 0.7 + 0.12 * Math.sin(world.time * 3);
    tint(paintLight(list, { x: CENTRE.x, y }, 130, Layer.veil), GOLD, glow);
  }
  paintSprite(list, open ? OPEN_GATE : SHUT_GATE, CENTRE.x, y, Layer.veil);
  if (open && round.winner === null)
    paintLabel(list, WORDS.exit, CENTRE.x, y, 16, EXIT_SIGN_WIDTH).angle = facing(side, seating);

  for (let index = 0; index < WINS_NEEDED; index++) {
    const at = { x: FIELD.width - 84 + index * 31, y };
    const won = index < wins[side];
    if (won) tint(paintLight(list, at, 54, Layer.veil), SIDE_COLORS[side], 0.8);
    const fish = paintSprite(list, FISH, at.x, y, Layer.veil, won ? 1 : 0.8);
    fish.angle = -0.5;
    if (!won) tint(fish, MIST, 0.9).heat = 0.15;
  }

  for (const aside of [-1, 1]) {
    const endX = CENTRE.x + (aside * (HALF_WIDTH + CELL / 2)) / 2;
    const sideY = CENTRE.y + (outward * HALF_HEIGHT) / 2;
    paintSprite(list, SIDE_HEDGE, CENTRE.x + aside * HALF_WIDTH, sideY, Layer.veil).angle =
      Math.PI / 2;
    paintSprite(list, END_HEDGE, endX, CENTRE.y + outward * HALF_HEIGHT, Layer.veil);
  }
}

/** What drifts above the dark. None of it depends on the maze. */
export function paintNightAir({ world, round }: NightMaze, list: DrawList): void {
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
  for (let index = 0; index < FIREFLIES; index++) {
    const x = scatter(index + 20) * FIELD.width + Math.sin(time * 0.4 + index) * 26;
    const y = scatter(index + 70) * FIELD.height + Math.cos(time * 0.3 + index * 2) * 22;
    const glow = 0.45 + 0.35 * Math.sin(time * 1.1 + index * 1.7);
    tint(paintLight(list, { x, y }, 12, Layer.veil), FIREFLY, glow).heat = 0.3;
  }
}
