import { GOLD } from '../../../../art/palette';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { clamp, lerp, type Point } from '../../../../core/geometry';
import { paintLight, paintLine, paintSprite, tint } from '../../../../engine/brush';
import { viewOf } from '../../../../engine/camera';
import { liveEntities } from '../../../../engine/entities';
import { paintLabel } from '../../../../engine/labels';
import { type BannerLine, paintBanner } from '../../../banner';
import { FIELD } from '../../../game';
import { edgeAhead, isInView, signPlace } from '../../../wide-view';
import { type Hazard, SHAPES } from '../rules/hazards';
import { legAt, regionAt } from '../rules/terrain';
import { COURSE, LONGEST_CHAIN } from '../rules/tuning';
import { WORDS } from '../words';
import { ALIEN, colorOf, CRYSTAL, FISH, HAZARD_DRAWINGS, HULL, ICE, ROCK, WHEEL } from './drawings';
import { colorAt } from './landscape';
import { ejection, type Scene } from './scene';
import { FLAG, WARNING } from './scenery-drawings';

/** How far past the window's edge a thing is still drawn, and first warned of. */
const DRAWN_FROM = 40;
const WARNED_FROM = 260;
/** A saucer dives from the top of the sky to its post, between these distances past the window's edge. */
const DIVE = { from: 424, to: -66, swing: 240, startX: -176, startAbove: 30 } as const;
const ABDUCTION_HEIGHT = 78;

const BEAM = createLook({ shape: 'fade', layer: Layer.pieces, additive: 1 });
const POST = createLook({ layer: Layer.pieces, corner: 1e4, fill: 0.1, stroke: 1 });

export const BANNER = { y: 74, shownFor: 480, unitsPerSecond: 360 } as const;
/** Across, these are measured from the window's middle. */
const ROUTE = { left: -162, length: 130, y: 20 } as const;
const LOWEST_LESSON = 568;
const CHAIN = { right: 162, spacing: 13 } as const;

const TRACK = createLook({ layer: Layer.front, corner: 1e4 });

/** Before the ground, which hides the roots of the rocks. */
export function paintHazards(state: Scene, list: DrawList): void {
  const { world, Obstacle, crash } = state;
  const edge = edgeAhead(world);
  for (const entity of liveEntities(world, Obstacle)) {
    const hazard = Obstacle[entity];
    const beyond = hazard.x - edge;
    if (hazard.kind === 'saucer') paintSaucer(state, list, hazard, edge);
    else if (isInView(world, hazard.x, DRAWN_FROM)) paintRock(list, hazard);
    if (!crash && beyond > 0 && beyond < WARNED_FROM) paintWarning(list, hazard, edge);
  }
}

export function paintResources({ world, Resource }: Scene, list: DrawList): void {
  for (const entity of liveEntities(world, Resource)) {
    const resource = Resource[entity];
    const { x, y, kind, lost } = resource;
    if (!isInView(world, x, DRAWN_FROM)) continue;
    if (kind === 'fish' && !lost) tint(paintLight(list, resource, 90, Layer.pieces), GOLD, 0.5);
    const mark = paintSprite(list, kind === 'fish' ? FISH : CRYSTAL, x, y, Layer.pieces);
    mark.angle = Math.sin(world.time * 4 + x / 40) * 0.2;
    mark.alpha = lost ? 0.4 : 1;
  }
}

function paintRock(list: DrawList, { kind, x, y }: Hazard): void {
  const { halfHeight } = SHAPES[kind];
  const glow = paintLight(list, { x, y: y - halfHeight / 2 }, 100, Layer.floor);
  tint(glow, ROCK, 0.35).height += halfHeight;
  paintSprite(list, HAZARD_DRAWINGS[kind], x, y, Layer.floor);
}

function paintSaucer(state: Scene, list: DrawList, saucer: Hazard, edge: number): void {
  const { world, driver, crash } = state;
  const away = clamp((saucer.x - edge - DIVE.to) / (DIVE.from - DIVE.to), 0, 1);
  if (away === 1) return;
  const swung = Math.min(saucer.x, edge + DIVE.to + away * DIVE.swing);
  const startY = viewOf(world).top - DIVE.startAbove;
  const at: Point = {
    x: lerp(swung, edge + DIVE.startX, away),
    y: lerp(saucer.y, startY, away) + Math.sin(world.time * 5 + saucer.x) * 2,
  };
  if (away > 0) tint(list.add(POST, saucer.x, saucer.y, 62, 20), ALIEN, 0.7);
  if (crash?.into === saucer) {
    at.x = lerp(at.x, driver.x, ejection(state));
    at.y = lerp(at.y, driver.y - ABDUCTION_HEIGHT, ejection(state));
    tint(paintLine(list, BEAM, { x: at.x, y: at.y + 190 }, at, 44), ALIEN, 0.5);
  }
  tint(paintLight(list, at, 110, Layer.pieces), ALIEN, 0.25);
  const scale = 1 - away * 0.45;
  paintSprite(list, HAZARD_DRAWINGS.saucer, at.x, at.y, Layer.pieces, scale).angle = away * 0.6;
}

/** At the edge, level with the top of what is coming, and growing as it nears. */
function paintWarning(list: DrawList, { kind, x, y }: Hazard, edge: number): void {
  const near = 1 - (x - edge) / WARNED_FROM;
  const top = y - SHAPES[kind].halfHeight - 6;
  const mark = paintSprite(list, WARNING, edge - 16, top, Layer.front, 0.6 + near * 0.35);
  tint(mark, colorOf(kind), Math.min(1, near * 4, (1 - near) * 10));
}

export function paintSigns(state: Scene, list: DrawList): void {
  paintLessons(state, list);
  paintProgress(state, list);
  if (!state.crash) paintRegionName(state);
}

/** Written on the ground at the very place where each move is first needed. */
function paintLessons({ world, lessons, terrain }: Scene, list: DrawList): void {
  for (const [move, { x }] of lessons) {
    if (!isInView(world, x, FIELD.width / 2)) continue;
    const ground = terrain.groundAt(x);
    const y = Math.min(ground + 40, LOWEST_LESSON);
    tint(list.add(TRACK, x, lerp(ground, y, 0.35), 2, (y - ground) * 0.65), ICE);
    tint(paintLabel(list, WORDS.lessons[move], x, y, 22), ICE);
  }
}

/** The way to the next region, and the length of the chain. */
function paintProgress({ world, rover, chain }: Scene, list: DrawList): void {
  const { x: middle, y } = signPlace(world, ROUTE.y);
  const x = world.camera.scroll.x + middle;
  const { length } = ROUTE;
  const left = x + ROUTE.left;
  const done = ((rover.x % COURSE.region) / COURSE.region) * length;
  tint(list.add(TRACK, left + length / 2, y, length, 2), HULL, 0.3);
  tint(list.add(TRACK, left + done / 2, y, done, 3), colorAt(rover.x, 'rim'));
  tint(paintSprite(list, FLAG, left + length, y - 4, Layer.front, 0.4), GOLD);
  paintSprite(list, WHEEL, left + done, y, Layer.front, 0.65).angle = done;

  for (let link = 0; link < LONGEST_CHAIN; link++) {
    const across = x + CHAIN.right - (LONGEST_CHAIN - 1 - link) * CHAIN.spacing;
    const lit = link < chain;
    paintSprite(list, CRYSTAL, across, y, Layer.front, lit ? 0.75 : 0.45).alpha = lit ? 1 : 0.3;
  }
}

function paintRegionName({ world, rover }: Scene): void {
  const left = (BANNER.shownFor - (rover.x % COURSE.region)) / BANNER.unitsPerSecond;
  const lines: BannerLine[] = [
    [WORDS.leg(legAt(rover.x) + 1), 18, HULL],
    [WORDS.regions[regionAt(rover.x)], 32, GOLD],
  ];
  paintBanner(world, lines, signPlace(world, BANNER.y), { left });
}
