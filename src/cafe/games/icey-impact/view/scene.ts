import type { Mood } from '../../../../art/cat';
import type { CatId } from '../../../../core/cats';
import type { Color } from '../../../../core/color';
import type { Point } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { speedOf } from '../../../../engine/ball';
import { animateCat, type CatActor, createCatActor } from '../../../../engine/cat-actor';
import { EMBER } from '../../../../engine/particle-styles';
import { burst } from '../../../../engine/particles';
import { extendTrail } from '../../../../engine/trail';
import type { World } from '../../../../engine/world';
import { DUELISTS, type Pair, pairOf, rivalOf } from '../../../duel';
import { SIDE_COLORS } from '../../../duel-view';
import { type Seating, type Side, STEP_SECONDS } from '../../../game';
import { soundAt } from '../../../sound-at';
import { runsOut } from '../../../timers';
import { footing, type IceyImpact, type Snowball } from '../rules/state';
import { RINK } from '../rules/tuning';
import { WORDS } from '../words';
import { COLORS } from './rink-drawings';

/** More would wash out the faces on the snow. */
const BLOOM = 0.55;
const CROWD_SIZE = 40;
/** On the bank, where the round pond leaves room whichever way the field lies. */
const SEATS: readonly (Point & { readonly cat: CatId })[] = [
  { cat: 'pudding', x: 24, y: 138 },
  { cat: 'nova', x: 58, y: 98 },
  { cat: 'sensei', x: 328, y: 128 },
  { cat: 'comet', x: 32, y: 462 },
  { cat: 'pickle', x: 304, y: 500 },
  { cat: 'mango', x: 336, y: 454 },
];
const TRAIL_STEPS = 16;
const SPRAY_CHANCE = 0.5;
const CHARGING_SPEED = 170;
/** Nearer the edge than this is a scare, and further in than this is a save. */
const SCARE = { from: 7, until: 34 } as const;

/** How one side's snowball looks. */
export interface Figure {
  readonly face: CatActor;
  readonly trail: Point[];
  roll: number;
  /** Whether it has hung over the edge since it was last well inside. */
  teetering: boolean;
}

/** Words that float up from a place, for one side to read. */
export interface Shout extends Point {
  readonly words: Message;
  readonly color: Color;
  readonly side: Side;
  left: number;
}

export const SHOUT_SECONDS = 0.9;

export interface Scene {
  readonly match: IceyImpact;
  readonly world: World;
  readonly seating: Seating;
  readonly crowd: readonly CatActor[];
  figures: Pair<Figure>;
  shouts: Shout[];
}

export function createScene(match: IceyImpact, seating: Seating): Scene {
  const { world } = match;
  world.bloom = BLOOM;
  const crowd = SEATS.map((seat) => ({
    ...createCatActor(world, seat.cat, 'calm'),
    ...seat,
    size: CROWD_SIZE,
  }));
  return { match, world, seating, crowd, figures: createFigures(world), shouts: [] };
}

export function createFigures(world: World): Pair<Figure> {
  return pairOf((side) => {
    const face = createCatActor(world, DUELISTS[side], 'calm');
    return { face, trail: [], roll: 0, teetering: false };
  });
}

export function movers({ match, figures }: Scene): Point[] {
  return [...match.balls, match.rink, ...figures.flatMap(({ trail }) => trail)];
}

export function shout({ shouts }: Scene, words: Message, at: Point, color: Color, by: Side): void {
  shouts.push({ words, x: at.x, y: at.y, color, side: by, left: SHOUT_SECONDS });
}

export function animate(scene: Scene): void {
  const { match, world, figures, crowd } = scene;
  const { balls, coin } = match;
  scene.shouts = scene.shouts.filter((it) => !runsOut(it, 'left'));
  for (const ball of balls) {
    const figure = figures[ball.side];
    const { face, trail } = figure;
    Object.assign(face, { x: ball.x, y: ball.y, mood: moodFor(match, ball) });
    if (match.phase !== 'sliding') face.reactionLeft = 0;
    else skid(scene, ball, figure);
    animateCat(world, face, coin ?? balls[rivalOf(ball.side)]);
    extendTrail(trail, ball, TRAIL_STEPS);
    figure.roll += ((ball.velocity.x + ball.velocity.y / 2) * STEP_SECONDS) / ball.radius;
  }
  crowd.forEach((cat, index) => animateCat(world, cat, balls[index % 2]));
}

function moodFor({ phase, winner, rink }: IceyImpact, ball: Snowball): Mood {
  if (ball.fallen || winner === rivalOf(ball.side)) return 'crying';
  if (phase === 'splash' || phase === 'over') return 'joy';
  if (footing(rink, ball) < RINK.frost) return 'shocked';
  return speedOf(ball) > CHARGING_SPEED ? 'grumpy' : 'calm';
}

function skid(scene: Scene, ball: Snowball, figure: Figure): void {
  const { match, world } = scene;
  const { x, y, velocity, stick, side } = ball;
  const room = footing(match.rink, ball);
  if (room < SCARE.from) figure.teetering = true;
  if (figure.teetering && room > SCARE.until) {
    figure.teetering = false;
    shout(scene, WORDS.saved, ball, SIDE_COLORS[side], side);
    soundAt(world, 'steal', ball, 2);
  }
  const braking = velocity.x * stick.x + velocity.y * stick.y < -CHARGING_SPEED / 3;
  if (braking && world.random() < SPRAY_CHANCE)
    burst(world, EMBER, { x, y, color: COLORS.frost, size: 10, count: 1, speed: 190 });
}
