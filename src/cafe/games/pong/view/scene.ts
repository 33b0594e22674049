import type { Mood } from '../../../../art/cat';
import type { CatId } from '../../../../core/cats';
import { type Color, mixColors } from '../../../../core/color';
import { approach, easeOut, type Point } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { speedOf } from '../../../../engine/ball';
import { animateCat, type CatActor, createCatActor } from '../../../../engine/cat-actor';
import { extendTrail } from '../../../../engine/trail';
import type { World } from '../../../../engine/world';
import { CENTRE, DUELISTS, type Pair, pairOf, rivalOf, towards } from '../../../duel';
import { FIELD, type Seating, STEP_SECONDS } from '../../../game';
import { runsOut } from '../../../timers';
import { hasMatchPoint, heatOf, type Player, type Pong, winnerOf } from '../rules/state';
import { CHEER_SECONDS, PADDLE } from '../rules/tuning';
import { FIRE } from './drawings';
import { VIOLET } from './roof-drawings';

/** The crowd, in the order in which a rally wakes them. They sit on the two walls by turns. */
const SPECTATORS: readonly CatId[] = ['sensei', 'pudding', 'pickle', 'nova', 'comet', 'mango'];
const SEATS = { fromNet: [-48, 48, 62, -62, -140, 140], fromEdge: 16, size: 37 };
/** How many more hits turn one who watches into one who gapes. */
const HITS_TO_AMAZE = 7;
const CAT = { size: 62, behindPaddle: 35, followRate: 22 };
const TRAIL_STEPS = 16;
const ROLL_PER_UNIT = 0.03;
/** How far a lost ball drifts on as it falls, in seconds of its flight. */
const FALL_DRIFT = 0.12;

export interface Performer {
  readonly cat: CatActor;
  /** Words on this player's half, and the seconds that they have left. */
  call: { readonly text: Message; readonly color: Color; left: number } | null;
  /** Fades from 1 after a hit. */
  recoil: number;
}

export interface Scene {
  readonly play: Pong;
  readonly world: World;
  readonly seating: Seating;
  readonly performers: Pair<Performer>;
  readonly crowd: readonly CatActor[];
  /** The ball as it is seen: its turn, and from 0 to 1 how far it has fallen off the roof. */
  readonly yarn: Point & { roll: number; fallen: number };
  readonly trail: Point[];
  /** From 0 to 1, easing after the rally's heat. */
  heat: number;
  /** Rises from 0 to 1 for a match point. */
  drama: number;
  /** Fades from 1 after the ball passes under the bunting. */
  flutter: number;
}

export function createScene(play: Pong, seating: Seating): Scene {
  const { world } = play;
  const performers = pairOf((side) => {
    const at = towards(side, PADDLE.fromCentre + CAT.behindPaddle);
    const cat = { ...createCatActor(world, DUELISTS[side], 'calm'), ...at, size: CAT.size };
    return { cat, call: null, recoil: 0 };
  });
  const crowd = SPECTATORS.map((cat, seat) => ({
    ...createCatActor(world, cat, moodAt(seat, 0)),
    x: seat % 2 ? FIELD.width - SEATS.fromEdge : SEATS.fromEdge,
    y: CENTRE.y + SEATS.fromNet[seat],
    size: SEATS.size,
    presence: -0.3,
  }));
  const yarn = { ...CENTRE, roll: 0, fallen: 0 };
  const atRest = { trail: [], heat: 0, drama: 0, flutter: 0 };
  return { play, world, seating, performers, crowd, yarn, ...atRest };
}

export function movers({ play: { players, fish }, performers, yarn, trail }: Scene): Point[] {
  const sides = players.flatMap(({ side, paddle }) => [paddle, performers[side].cat]);
  return [yarn, ...trail, ...sides, ...(fish ? [fish] : [])];
}

export function isTense(play: Pong): boolean {
  return play.players.some(hasMatchPoint) && !winnerOf(play);
}

/** The roof's neon, from a cool rally to a blazing one. */
export function neonOf({ heat }: Scene): Color {
  return mixColors(VIOLET, FIRE, heat);
}

export function animateScene(scene: Scene): void {
  const { play, world, performers, crowd } = scene;
  scene.heat = approach(scene.heat, play.phase === 'rally' ? heatOf(play) : 0, 4, STEP_SECONDS);
  scene.drama = approach(scene.drama, Number(isTense(play)), 3, STEP_SECONDS);
  scene.flutter = approach(scene.flutter, 0, 2.5, STEP_SECONDS);
  animateYarn(scene);
  for (const player of play.players) {
    const performer = performers[player.side];
    const { cat, call } = performer;
    if (call && runsOut(call, 'left')) performer.call = null;
    performer.recoil = approach(performer.recoil, 0, 9, STEP_SECONDS);
    cat.x = approach(cat.x, player.paddle.x, CAT.followRate, STEP_SECONDS);
    cat.mood = restingMoodOf(play, player);
    animateCat(world, cat, play.ball);
  }
  crowd.forEach((cat, seat) => {
    // Nobody sleeps through a match point.
    cat.mood = moodAt(isTense(play) ? 0 : seat, play.rally);
    animateCat(world, cat, play.ball);
  });
}

function animateYarn(scene: Scene): void {
  const { play, world, yarn, trail } = scene;
  const { ball, phase } = play;
  yarn.fallen = phase === 'cheer' ? 1 - play.wait / CHEER_SECONDS : 0;
  yarn.x = ball.x + ball.velocity.x * FALL_DRIFT * easeOut(yarn.fallen);
  yarn.y = ball.y + ball.velocity.y * FALL_DRIFT * easeOut(yarn.fallen);
  if (phase === 'rally') extendTrail(trail, ball, TRAIL_STEPS);
  else trail.shift();
  if (phase !== 'rally' || world.calm) return;
  yarn.roll += Math.sign(ball.velocity.x) * speedOf(ball) * STEP_SECONDS * ROLL_PER_UNIT;
  if (Math.abs(ball.y - CENTRE.y) < ball.radius) scene.flutter = 1;
}

function restingMoodOf(play: Pong, player: Player): Mood {
  const winner = winnerOf(play);
  if (winner) return winner === player ? 'joy' : 'crying';
  if (hasMatchPoint(play.players[rivalOf(player.side)]) || heatOf(play) === 1) return 'shocked';
  return hasMatchPoint(player) ? 'smug' : 'calm';
}

function moodAt(seat: number, rally: number): Mood {
  if (rally < seat) return 'asleep';
  return rally < seat + HITS_TO_AMAZE ? 'calm' : 'shocked';
}
