import { approach, clamp, easeOut, lerp, type Point } from '../../../../core/geometry';
import { animateCat, type CatActor, createCatActor } from '../../../../engine/cat-actor';
import { STEP_SECONDS } from '../../../game';
import type { Martian, Show } from '../rules/state';
import { PEDALS, ROVER } from '../rules/tuning';

export const WHEELBASE = 21;
const BODY_HEIGHT = 23;
const SEAT_HEIGHT = 20;
const DRIVER_SIZE = 45;
const SPRING = { stiffness: 260, damping: 13, travel: 8 } as const;
const WRECK = { seconds: 0.9, screenX: 170, rise: 110, gravity: 900, tilt: 0.6 } as const;

export interface Scene extends Martian {
  /** How the body rides on its springs. */
  readonly pose: { angle: number; sag: number; sagSpeed: number };
  readonly driver: CatActor;
}

export function createScene(state: Omit<Martian, 'show'>, show: Show<Scene>): Scene {
  const driver = createCatActor(state.world, 'comet', 'calm');
  const scene = { ...state, show, driver, pose: { angle: 0, sag: 0, sagSpeed: 0 } };
  scene.pose.angle = slopeUnder(scene);
  seatDriver(scene);
  follow(scene);
  return scene;
}

export function bodyOf({ rover, pose }: Scene): Point {
  return { x: rover.x, y: rover.y - BODY_HEIGHT + pose.sag };
}

/** From 0 at the crash to 1, when the driver has floated clear. */
export function ejection({ crash }: Scene): number {
  return crash ? easeOut(Math.min(1, crash.seconds / WRECK.seconds)) : 0;
}

function slopeUnder({ rover: { x }, terrain }: Scene): number {
  const drop = terrain.groundAt(x + WHEELBASE) - terrain.groundAt(x - WHEELBASE);
  return Math.atan2(drop, 2 * WHEELBASE);
}

/** The body leans with the ground or the flight, and bounces on its springs. */
export function animateRover(state: Scene): void {
  const { rover, pose, crash } = state;
  if (crash) settleWreck(state);
  follow(state);
  const lean = rover.grip > 0 ? slopeUnder(state) : clamp(rover.fall / 1300, -0.35, 0.3);
  pose.angle = approach(pose.angle, lean + (crash ? WRECK.tilt : 0), 16, STEP_SECONDS);
  pose.sagSpeed -= (pose.sag * SPRING.stiffness + pose.sagSpeed * SPRING.damping) * STEP_SECONDS;
  pose.sag = clamp(pose.sag + pose.sagSpeed * STEP_SECONDS, -SPRING.travel, SPRING.travel);
  seatDriver(state);
  animateCat(state.world, state.driver, { x: rover.x + 120, y: rover.y + rover.fall / 3 });
}

function seatDriver(state: Scene): void {
  const { pose, driver, crash } = state;
  const body = bodyOf(state);
  const out = ejection(state);
  const seatY = body.y - Math.cos(pose.angle) * SEAT_HEIGHT;
  const floatY = Math.max(DRIVER_SIZE * 2, (crash?.into.y ?? 0) - WRECK.rise);
  driver.x = body.x + Math.sin(pose.angle) * SEAT_HEIGHT;
  driver.y = lerp(seatY, floatY, out);
  driver.size = DRIVER_SIZE * (1 + out);
  driver.angle = lerp(pose.angle, -0.3, out);
  driver.mood = crash ? 'crying' : 'calm';
}

function settleWreck({ rover, terrain }: Scene): void {
  rover.fall = Math.max(0, rover.fall) + WRECK.gravity * STEP_SECONDS;
  rover.y = Math.min(rover.y + rover.fall * STEP_SECONDS, terrain.groundAt(rover.x) + 8);
  rover.fuel = 0;
  rover.grip = 1;
}

/** The rover lunges with its pace, and after a crash the view slides back to show the wreck. */
function follow(state: Scene): void {
  const { world, rover, pace } = state;
  const driving = ROVER.screenX + (pace - 1) * PEDALS.lunge;
  world.camera.scroll.x = rover.x - lerp(driving, WRECK.screenX, world.calm ? 0 : ejection(state));
}
