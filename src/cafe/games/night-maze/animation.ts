import type { Mood } from '../../../art/cat';
import { approach, clamp, easeOut } from '../../../core/geometry';
import { animateCat } from '../../../engine/cat-actor';
import { rivalOf, SIDES } from '../../duel';
import { type Side, STEP_SECONDS } from '../../game';
import { CELL, CENTRE, placeOf } from './layout';
import { type NightMaze, reachOf, type Round } from './state';
import { CLOCK, DANGER_DISTANCE } from './tuning';

const CAT_SIZE = 39;
const WINNER_GROWTH = 22;
const LEAP_OUT = 34;
const RECOIL = 17;
/** The lights come up on a finished round, and go down again before the next maze is there. */
const LIGHTS = { full: 0.8, rising: 0.5, falling: 0.5, dawnSeconds: 1 } as const;

function moodOf(round: Round, side: Side): Mood {
  const isPrey = side === round.prey;
  if (round.winner !== null) return round.winner === side ? 'joy' : 'crying';
  if (round.gap <= DANGER_DISTANCE) return isPrey ? 'shocked' : 'smug';
  if (isPrey) return 'calm';
  return round.seconds < CLOCK.headStart ? 'asleep' : 'grumpy';
}

export function dawnOf({ seconds }: Round): number {
  return clamp((seconds - CLOCK.dawn) / LIGHTS.dawnSeconds, 0, 1);
}

/** From 0 to 1. It is exactly 0 throughout a chase by night. */
export function daylightOf(round: Round): number {
  const risen = Math.max(dawnOf(round), Math.min(1, round.secondsOver / LIGHTS.rising));
  return clamp((CLOCK.over - round.secondsOver) / LIGHTS.falling, 0, risen);
}

function poseCat({ world, round, cats }: NightMaze, side: Side): void {
  const cat = cats[side];
  const runner = round.runners[side];
  const rival = round.runners[rivalOf(side)];
  const { x, y } = placeOf(runner);
  const flourish = easeOut(Math.min(1, round.secondsOver * 2.5));
  const trots = runner.course !== null && round.winner === null && !world.calm;
  const escaped = round.winner === round.prey;
  const apart = escaped ? 0 : flourish * RECOIL * (Math.sign(runner.x - rival.x) || side * 2 - 1);
  cat.x = x + apart;
  cat.y = y + (escaped && side === round.prey ? Math.sign(y - CENTRE.y) * LEAP_OUT * flourish : 0);
  cat.size = CAT_SIZE + (round.winner === side ? WINNER_GROWTH * flourish : 0);
  cat.mood = moodOf(round, side);
  if (round.winner !== null) cat.reactionLeft = 0;
  const waddle = trots ? Math.sin(round.seconds * 19) * 0.3 : 0;
  cat.angle = approach(cat.angle, waddle, 14, STEP_SECONDS);
  animateCat(world, cat, cats[rivalOf(side)]);
}

/** Brings the cats' faces and their torches up to date with the round. */
export function animate(play: NightMaze): void {
  const { darkness, round } = play;
  darkness.walls = round.walls;
  darkness.ambient = daylightOf(round) * LIGHTS.full;
  for (const side of SIDES) {
    poseCat(play, side);
    const torch = Object.assign(darkness.torches[side], placeOf(round.runners[side]));
    torch.reach = reachOf(play, side) * CELL;
  }
}
