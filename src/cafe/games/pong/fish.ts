import { type EntityId, removeEntity } from 'bitecs';
import { clamp } from '../../../core/geometry';
import { pick } from '../../../core/random';
import { circlesTouch } from '../../../engine/collision';
import { circleOf } from '../../../engine/entities';
import { spawnMoving } from '../../../engine/world';
import { rivalOf } from '../../duel';
import { STEP_SECONDS } from '../../game';
import { FISH_DRAWING } from './drawings';
import { showFishCaught } from './effects';
import type { Pong } from './state';
import { CENTRE, FISH, ROOF } from './tuning';

const CROSSING = CENTRE.x - ROOF.left;
const FADE_DISTANCE = 18;

/** Now and then a paper fish glides along the bunting, from one wall to the other. */
export function FishSystem(play: Pong): void {
  const { world, fish } = play;
  if (fish === null) {
    if (play.phase === 'rally') play.fishIn -= STEP_SECONDS;
    if (play.fishIn <= 0) releaseFish(play);
    return;
  }
  const toWall = CROSSING - Math.abs(world.Position.x[fish] - CENTRE.x);
  world.Look[fish].alpha = clamp(toWall / FADE_DISTANCE, 0, 1);
  world.Look[fish].angle = Math.sin(world.time * 5) * 0.13;
  if (toWall < 0) removeFish(play, fish);
}

/** It goes to whoever hit the ball, so a serve wins none. */
export function catchFish(play: Pong): void {
  const { fish, ball, rally, players, receiver } = play;
  if (fish === null || rally === 0 || !circlesTouch(ball, circleOf(play.world, fish, FISH.radius)))
    return;
  const catcher = players[rivalOf(receiver)];
  catcher.paddle.fed = FISH.lastsSeconds;
  showFishCaught(play, catcher);
  removeFish(play, fish);
}

function releaseFish(play: Pong): void {
  const way = pick(play.random, [-1, 1]);
  const drawing = FISH_DRAWING[way < 0 ? 'left' : 'right'];
  const look = { drawing, width: drawing.width, height: drawing.height, alpha: 0 };
  const from = { x: CENTRE.x - way * CROSSING, y: CENTRE.y };
  play.fish = spawnMoving(play.world, look, from, { x: way * FISH.speed, y: 0 });
}

function removeFish(play: Pong, fish: EntityId): void {
  removeEntity(play.world, fish);
  play.fish = null;
  play.fishIn = FISH.waitSeconds;
}
