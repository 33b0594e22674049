import { GOLD } from '../../../../art/palette';
import { WHITE } from '../../../../core/color';
import { createLook, Layer } from '../../../../core/draw-list';
import { onCircle, TAU } from '../../../../core/geometry';
import { react } from '../../../../engine/cat-actor';
import type { Impact } from '../../../../engine/elastic';
import { EMBER, FLASH, PAWS, RING, SPARKLES } from '../../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import { setVector } from '../../../../engine/world';
import { CENTRE, rivalOf } from '../../../duel';
import { SIDE_COLORS } from '../../../duel-view';
import { FAR, NEAR } from '../../../game';
import { soundAt } from '../../../sound-at';
import type { IceyImpact, Show } from '../rules/state';
import { WORDS } from '../words';
import { COIN_DRAWING, COLORS, FLAKE, SHARD } from './rink-drawings';
import { createFigures, type Scene, shout } from './scene';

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

export function createShow(scene: Scene): Show {
  const { match, world, crowd } = scene;
  return {
    impact: (impact) => showImpact(scene, impact),
    thaw: () => showThaw(match),
    go: () => soundAt(world, 'drop', CENTRE, 4),
    roundBegun() {
      scene.figures = createFigures(world);
    },
    splash({ x, y }) {
      const at = { x, y, color: COLORS.frost };
      for (const size of [18, 34]) emit(world, RING, { ...at, size });
      burst(world, DROPS, { ...at, size: 18, count: 30, speed: 290 });
      shake(world, 0.7);
      soundAt(world, 'blast', at);
      soundAt(world, 'steal', at);
      crowd.forEach((cat, index) => react(cat, index % 3 === 1 ? 'shocked' : 'joy', 1.8));
    },
    coin(event, { x, y }) {
      if (event === 'called') {
        soundAt(world, 'drop', { x, y }, 5);
      } else if (event === 'landed') {
        emit(world, RING, { x, y, color: GOLD, size: 14 });
        soundAt(world, 'topple', { x, y }, 4);
      } else {
        shout(scene, WORDS.toss, { x, y }, GOLD, NEAR);
        soundAt(world, 'refuse', { x, y });
      }
    },
    coinTaken(at, side) {
      burst(world, SPARKLES, { ...at, color: GOLD, size: 17, count: 16, speed: 220 });
      soundAt(world, 'pickup', at, match.scores[side].coins * 2);
      react(scene.figures[side].face, 'joy', 1.1);
      react(scene.figures[rivalOf(side)].face, 'grumpy', 1.1);
      for (const cat of crowd) react(cat, 'joy', 0.9);
    },
    coinDropped({ x, y, side }) {
      burst(world, SPILT, { x, y, color: WHITE, size: 34, count: 1, speed: 160 });
      shout(scene, WORDS.dropped, { x, y }, GOLD, side);
    },
    crack() {
      shake(world, 0.25);
      soundAt(world, 'hurt', CENTRE);
      for (const cat of crowd) react(cat, 'shocked', 1.2);
    },
    win({ x, y, side }) {
      burst(world, PAWS, { x, y, color: SIDE_COLORS[side], size: 20, count: 18, speed: 340 });
    },
  };
}

function showImpact(scene: Scene, { x, y, charges }: Impact): void {
  const { world, balls } = scene.match;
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
  for (const { side, dazed } of balls) {
    const { face } = scene.figures[side];
    face.reactionLeft = 0;
    react(face, dazed > 0 ? 'shocked' : undazed, 0.7);
  }
  if (closing < HIT.wham) return;
  emit(world, RING, { ...at, size: 26 });
  shout(scene, WORDS.wham, at, WHITE, charges[NEAR] > charges[FAR] ? NEAR : FAR);
}

function showThaw({ world, rink }: IceyImpact): void {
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
