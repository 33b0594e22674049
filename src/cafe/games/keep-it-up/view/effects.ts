import type { Mood } from '../../../../art/cat';
import { GOLD } from '../../../../art/palette';
import { WHITE } from '../../../../core/color';
import { createLook, Layer } from '../../../../core/draw-list';
import { clamp } from '../../../../core/geometry';
import { impactOn } from '../../../../engine/ball';
import { react } from '../../../../engine/cat-actor';
import { popLabel } from '../../../../engine/labels';
import { EMBER, FLASH, HEARTS, PAWS, RING, SPARKLES } from '../../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import { setVector } from '../../../../engine/world';
import { announce } from '../../../announce';
import { FIGURES } from '../../../figures';
import { FIELD } from '../../../game';
import { soundAt } from '../../../sound-at';
import { LEVELS } from '../rules/levels';
import type { Obstacle, Show } from '../rules/state';
import { HOME, type Kind, KINDS, POINTS } from '../rules/tuning';
import { WORDS } from '../words';
import { AZURE, COLORS, CREATURES, ROSE } from './drawings';
import type { Scene } from './scene';

const TUMBLE: ParticleStyle = {
  look: createLook({ shape: 'sprite', layer: Layer.floor }),
  life: 0.55,
  growth: 0.35,
  spin: 7,
  drag: 2,
  gravity: -300,
};
const REACTIONS: Record<Kind, Mood> = {
  sheep: 'joy',
  crab: 'grumpy',
  bolt: 'shocked',
  snail: 'smug',
};
const TUMBLE_SPEED = 7;
const RUSH_PER_BUMP = 70;

export const SHOW: Show<Scene> = {
  catch(state) {
    const { world, ball, paddle, chain } = state;
    state.dent = 1;
    state.dentAt = impactOn(ball, paddle);
    const at = { x: ball.x, y: paddle.y - paddle.radius };
    burst(world, EMBER, { ...at, color: AZURE, size: 14, count: 5, speed: 110 });
    if (chain > 2) react(state.cat, 'smug', 0.9);
    soundAt(world, 'drop', ball, 1);
  },

  closeOne(state) {
    announce(state.world, WORDS.closeOne, state.ball, GOLD, { height: 18 });
    react(state.cat, 'smug', 1);
    soundAt(state.world, 'steal', state.ball);
  },

  wallBounce({ world, ball }) {
    emit(world, FLASH, { x: ball.x, y: ball.y, color: GOLD, size: 36, alpha: 0.6 });
    soundAt(world, 'tap', ball);
  },

  bubbleBurst({ world }, { x, y }) {
    emit(world, { ...RING, growth: 1.7 }, { x, y, color: AZURE, size: 46 });
    soundAt(world, 'drop', { x }, 5);
  },

  bump(state, obstacle, points) {
    const { world, paddle, chain } = state;
    const { kind } = obstacle.slot;
    const { size, pace } = KINDS[kind];
    const color = COLORS[kind];
    const harmful = size < 0 || pace > 0;
    tumble(state, obstacle, 6);
    emit(world, RING, { x: obstacle.x, y: obstacle.y, color, size: 18 });
    const height = 15 + Math.min(chain, POINTS.mostChain) * 2;
    popLabel(world, FIGURES.points(points), obstacle, WHITE, height);

    const lift = size ? 22 : -34;
    announce(world, WORDS.effects[kind], size ? paddle : obstacle, color, { height: 18, lift });
    for (const side of size ? [-1, 1] : []) {
      const tip = { x: paddle.x + (side * paddle.width) / 2, y: paddle.y };
      burst(world, EMBER, { ...tip, color, size: 16, count: 3, speed: 90 });
    }
    state.rush += RUSH_PER_BUMP;
    shake(world, harmful ? 0.3 : 0.16);
    react(state.cat, REACTIONS[kind], 0.6);
    soundAt(world, harmful ? 'bonk' : 'pickup', obstacle, chain - 1);
  },

  leftover(state, obstacle, order) {
    tumble(state, obstacle, 2);
    soundAt(state.world, 'topple', obstacle, order);
  },

  drop(state) {
    const { world, ball, lives } = state;
    const at = { x: ball.x, y: FIELD.height, color: ROSE };
    emit(world, FLASH, { ...at, size: 150 });
    burst(world, SPARKLES, { ...at, size: 14, count: 14, speed: 280 });
    shake(world, lives > 0 ? 0.6 : 1);
    react(state.cat, 'crying', 1.4);
    if (lives === 1)
      announce(world, WORDS.lastLife, { x: FIELD.width / 2, y: 428 }, ROSE, { height: 28 });
    soundAt(world, lives > 0 ? 'hurt' : 'blast', ball);
  },

  cleared({ world, paddle, cat, level }, bonus) {
    burst(world, PAWS, { x: paddle.x, y: paddle.y, color: GOLD, size: 16, count: 10, speed: 300 });
    popLabel(world, FIGURES.points(bonus), { x: FIELD.width / 2, y: 456 }, GOLD, 28);
    world.cues.push({ name: 'levelUp' });
    if (!LEVELS[level].givesLife) return;
    burst(world, HEARTS, { x: cat.x, y: cat.y, color: ROSE, size: 18, count: 7, speed: 150 });
  },

  home({ world }) {
    emit(world, RING, { ...HOME, color: GOLD, size: 70 });
    burst(world, SPARKLES, { ...HOME, color: GOLD, size: 20, count: 26, speed: 420 });
    burst(world, HEARTS, { ...HOME, color: ROSE, size: 20, count: 12, speed: 260 });
  },
};

/** The creature spins away from the ball, unhurt. */
function tumble({ world, ball }: Scene, { x, y, slot: { kind } }: Obstacle, sparks: number): void {
  const color = COLORS[kind];
  burst(world, SPARKLES, { x, y, color, size: 12, count: sparks, speed: 170 });
  const entity = emit(world, TUMBLE, { x, y, color: WHITE, size: 54, alpha: 0.7 });
  if (entity === null) return;
  world.Look[entity].drawing = CREATURES[kind];
  const across = clamp(x - ball.x, -20, 20);
  const down = clamp(y - ball.y, -20, 20);
  setVector(world.Velocity, entity, across * TUMBLE_SPEED, down * TUMBLE_SPEED);
}
