import { GOLD } from '../../../art/palette';
import { type Color, WHITE } from '../../../core/color';
import { createLook, Layer } from '../../../core/draw-list';
import { onCircle, type Point, TAU } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import { react } from '../../../engine/cat-actor';
import type { Impact } from '../../../engine/elastic';
import { EMBER, FLASH, PAWS, RING, SPARKLES } from '../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../engine/particles';
import { shake } from '../../../engine/shake-system';
import { setVector } from '../../../engine/world';
import { announce } from '../../announce';
import { facing, rivalOf } from '../../duel';
import { FAR, NEAR, type Side } from '../../game';
import { soundAt } from '../../sound-at';
import { COLORS, SIDE_COLORS } from './colors';
import { COIN_DRAWING, FLAKE, SHARD } from './rink-drawings';
import type { IceyImpact, Snowball } from './state';
import { CENTRE } from './tuning';
import { WORDS } from './words';

/** Closing speeds: a touch makes no sound, and the hardest hits are named. */
const HIT = { silent: 30, wham: 330, hardest: 450 } as const;

const FLAKES: ParticleStyle = { ...SPARKLES, look: { ...SPARKLES.look, drawing: FLAKE } };
const DROPS: ParticleStyle = { ...EMBER, life: 0.9, drag: 1.6, gravity: 260 };
const SPILT: ParticleStyle = { ...PAWS, look: { ...PAWS.look, drawing: COIN_DRAWING } };
const SHARDS: ParticleStyle = {
  look: createLook({ layer: Layer.floor, drawing: SHARD }),
  life: 2.2,
  growth: 0.45,
  spin: 2.5,
  drag: 1,
  gravity: 0,
};

export function showImpact(match: IceyImpact, { x, y, charges }: Impact): void {
  const { world, balls } = match;
  const closing = charges[NEAR] + charges[FAR];
  if (closing < HIT.silent) return;
  const force = Math.min(1, closing / HIT.hardest);
  const at = { x, y, color: COLORS.frost };
  emit(world, FLASH, { ...at, size: 20 + force * 60, alpha: 0.7 });
  burst(world, FLAKES, { ...at, size: 13, count: 2 + force * 12, speed: 80 + force * 240 });
  shake(world, force * 0.55);
  soundAt(world, 'bonk', at, Math.round(force * 6));
  const lopsided = balls.some(({ dazed }) => dazed > 0);
  const undazed = lopsided ? 'smug' : 'grumpy';
  for (const { face, dazed } of balls) {
    face.reactionLeft = 0;
    react(face, dazed > 0 ? 'shocked' : undazed, 0.7);
  }
  if (closing < HIT.wham) return;
  emit(world, RING, { ...at, size: 26 });
  say(match, WORDS.wham, at, WHITE, charges[NEAR] > charges[FAR] ? NEAR : FAR);
}

export function showSave(match: IceyImpact, ball: Snowball): void {
  say(match, WORDS.saved, ball, SIDE_COLORS[ball.side], ball.side);
  soundAt(match.world, 'steal', ball, 2);
}

export function showSplash({ world, crowd }: IceyImpact, { x, y }: Snowball): void {
  const at = { x, y, color: COLORS.frost };
  for (const size of [18, 34]) emit(world, RING, { ...at, size });
  burst(world, DROPS, { ...at, size: 18, count: 30, speed: 290 });
  shake(world, 0.7);
  soundAt(world, 'blast', at);
  soundAt(world, 'steal', at);
  crowd.forEach((cat, index) => react(cat, index % 3 === 1 ? 'shocked' : 'joy', 1.8));
}

export function showDroppedCoin(match: IceyImpact, ball: Snowball): void {
  burst(match.world, SPILT, { x: ball.x, y: ball.y, color: WHITE, size: 34, count: 1, speed: 160 });
  say(match, WORDS.dropped, ball, GOLD, ball.side);
}

export function showCoinCall({ world }: IceyImpact, at: Point): void {
  soundAt(world, 'drop', at, 5);
}

export function showCoinLanding({ world }: IceyImpact, { x, y }: Point): void {
  emit(world, RING, { x, y, color: GOLD, size: 14 });
  soundAt(world, 'topple', { x }, 4);
}

export function showToss(match: IceyImpact, at: Point): void {
  say(match, WORDS.toss, at, GOLD, NEAR);
  soundAt(match.world, 'refuse', at);
}

export function showCoinTaken(match: IceyImpact, { x, y }: Point, { side, face }: Snowball): void {
  const { world, balls, scores, crowd } = match;
  burst(world, SPARKLES, { x, y, color: GOLD, size: 17, count: 16, speed: 220 });
  soundAt(world, 'pickup', { x }, scores[side].coins * 2);
  react(face, 'joy', 1.1);
  react(balls[rivalOf(side)].face, 'grumpy', 1.1);
  for (const cat of crowd) react(cat, 'joy', 0.9);
}

export function showCrack({ world, crowd }: IceyImpact): void {
  shake(world, 0.25);
  soundAt(world, 'hurt', CENTRE);
  for (const cat of crowd) react(cat, 'shocked', 1.2);
}

export function showThaw({ world, rink }: IceyImpact): void {
  shake(world, 0.4);
  soundAt(world, 'page', rink);
  const count = Math.ceil(rink.radius / 6);
  for (let index = 0; index < count; index++) {
    const angle = (index / count) * TAU;
    const at = onCircle(rink, rink.radius - 8, angle);
    const shard = emit(world, SHARDS, { ...at, color: WHITE, size: 22 + world.random() * 16 });
    if (shard !== null)
      setVector(world.Velocity, shard, Math.cos(angle) * 18, Math.sin(angle) * 18);
  }
}

export function showGo({ world }: IceyImpact): void {
  soundAt(world, 'drop', CENTRE, 4);
}

export function showWin({ world }: IceyImpact, { x, y, side }: Snowball): void {
  burst(world, PAWS, { x, y, color: SIDE_COLORS[side], size: 20, count: 18, speed: 340 });
}

function say(
  { world, seating }: IceyImpact,
  text: Message,
  at: Point,
  color: Color,
  side: Side,
): void {
  announce(world, text, at, color, { lift: 38, angle: facing(side, seating) });
}
