import { GOLD } from '../../../../art/palette';
import { type Color, WHITE } from '../../../../core/color';
import { createLook, Layer } from '../../../../core/draw-list';
import type { Message } from '../../../../core/message';
import { between } from '../../../../core/random';
import { react } from '../../../../engine/cat-actor';
import { EMBER, FLASH, PAWS, RING, SPARKLES } from '../../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import { CENTRE, rivalOf } from '../../../duel';
import { SIDE_COLORS } from '../../../duel-view';
import { type Side, STEP_SECONDS } from '../../../game';
import { soundAt } from '../../../sound-at';
import { hasMatchPoint, heatOf, type Pong, type Show, winnerOf } from '../rules/state';
import { HITS_TO_TOP_SPEED, ROOF, SERVE } from '../rules/tuning';
import { WORDS } from '../words';
import { FIRE, FLUFF_DRAWING, YARN } from './drawings';
import { LAMP } from './roof-drawings';
import { animateScene, isTense, neonOf, type Scene } from './scene';

const CALL_SECONDS = 0.8;
const HITS_PER_HEAT = 4;
/** A hit beyond this share of the way to a tip is cheered as a narrow save. */
const SAVE_BEYOND = 0.92;
const STEPS_PER_HEARTBEAT = 36;
const FIREWORKS_PER_SECOND = 6;
const SPARKS_FROM_HEAT = 0.4;
const SPARK: ParticleStyle = { ...EMBER, look: createLook({ ...EMBER.look, heat: 0.35 }) };
const FLUFF: ParticleStyle = {
  ...SPARKLES,
  look: createLook({ layer: Layer.effects, drawing: FLUFF_DRAWING }),
  life: 0.7,
  spin: 8,
};

export function createShow(scene: Scene): Show {
  const { play, world } = scene;
  const { ball, players } = play;
  return {
    hit: (side, impact) => showHit(scene, side, impact),
    point: (scorer) => showPoint(scene, scorer),
    matchPoint() {
      const isLevel = players.every(hasMatchPoint);
      for (const player of players) {
        const text = hasMatchPoint(player) ? WORDS.matchPoint : WORDS.saveIt;
        call(scene, player.side, isLevel ? WORDS.lastPoint : text, GOLD, SERVE.matchPointSeconds);
      }
      soundAt(world, 'levelUp', CENTRE);
    },
    serve() {
      emit(world, RING, { ...CENTRE, color: YARN, size: 18 });
      soundAt(world, 'page', ball);
    },
    wallBounce() {
      const at = { x: ball.x < CENTRE.x ? ROOF.left : ROOF.right, y: ball.y };
      emit(world, FLASH, { ...at, color: neonOf(scene), size: 60 });
      burst(world, EMBER, { ...at, color: YARN, size: 9, count: 5, speed: 130 });
      soundAt(world, 'bonk', ball, Math.round(heatOf(play) * 6));
    },
    fishCaught(side) {
      burst(world, SPARKLES, { ...ball, color: GOLD, size: 15, count: 12, speed: 200 });
      react(scene.performers[side].cat, 'joy', 1);
      call(scene, side, WORDS.fish, GOLD);
      soundAt(world, 'purr', ball);
      soundAt(world, 'pickup', ball, 4);
    },
  };
}

/** Moves the picture on, with a hot ball's sparks, a match point's heartbeat or a win's fireworks. */
export function animate(scene: Scene): void {
  animateScene(scene);
  const { play, world, heat } = scene;
  const { ball, phase, wait } = play;
  if (phase === 'rally' && (heat >= SPARKS_FROM_HEAT || play.smashed))
    burst(world, SPARK, { ...ball, color: FIRE, size: 14 + heat * 22, count: 1, speed: 90 });
  const isOnBeat = Math.round(wait / STEP_SECONDS) % STEPS_PER_HEARTBEAT === 1;
  if (phase === 'serve' && isTense(play) && isOnBeat) {
    emit(world, RING, { ...CENTRE, color: GOLD, size: 44, alpha: 0.6 });
    soundAt(world, 'refuse', CENTRE);
  }

  const winner = winnerOf(play);
  if (!winner || world.random() > FIREWORKS_PER_SECOND * STEP_SECONDS) return;
  const x = between(world.random, ROOF.left, ROOF.right);
  const y = between(world.random, ROOF.top, ROOF.bottom);
  const color = SIDE_COLORS[winner.side];
  burst(world, SPARKLES, { x, y, color, size: 16, count: 14, speed: 220 });
  burst(world, EMBER, { x, y, color: GOLD, size: 14, count: 10, speed: 160 });
}

function showHit(scene: Scene, side: Side, impact: number): void {
  const { world, ball, rally, smashed } = scene.play;
  const performer = scene.performers[side];
  const heat = heatOf(scene.play);
  const at = { x: ball.x, y: ball.y, color: smashed ? GOLD : SIDE_COLORS[side] };
  performer.recoil = 1;
  emit(world, RING, { ...at, size: smashed ? 26 : 12 });
  burst(world, FLUFF, { ...at, color: YARN, size: 11, count: 3 + heat * 5, speed: 170 });
  if (rally > HITS_TO_TOP_SPEED) showFraying(scene.play);
  shake(world, heat * 0.25 + (smashed ? 0.3 : 0.05));
  soundAt(world, 'topple', ball, rally);
  soundAt(world, smashed ? 'pickup' : 'drop', ball, Math.round(heat * 6));

  if (smashed) {
    emit(world, FLASH, { ...at, size: 90, alpha: 0.55 });
    react(performer.cat, 'smug', 0.7);
    call(scene, side, WORDS.smash, GOLD);
  } else if (Math.abs(impact) > SAVE_BEYOND) {
    react(performer.cat, 'shocked', 0.6);
    call(scene, side, WORDS.save, WHITE);
    soundAt(world, 'steal', ball);
  }

  const stage = rally / HITS_PER_HEAT;
  if (!Number.isInteger(stage) || stage > WORDS.heats.length) return;
  call(scene, side, WORDS.heats[stage - 1], LAMP);
  if (stage > 1) soundAt(world, 'levelUp', CENTRE);
}

function showPoint(scene: Scene, scorer: Side): void {
  const { play, world, performers, crowd } = scene;
  const at = { ...play.ball, color: SIDE_COLORS[scorer] };
  emit(world, FLASH, { ...at, size: 130, alpha: 0.45 });
  emit(world, RING, { ...at, size: 36 });
  burst(world, FLUFF, { ...at, color: YARN, size: 18, count: 12, speed: 360 });
  burst(world, PAWS, { ...at, size: 17, count: 6, speed: 320 });
  shake(world, 0.55);
  react(performers[scorer].cat, 'joy', 1.2);
  react(performers[rivalOf(scorer)].cat, play.rally > HITS_PER_HEAT ? 'crying' : 'grumpy', 1.2);
  for (const cat of crowd) if (cat.mood !== 'asleep') react(cat, 'joy', winnerOf(play) ? 9 : 1);
  if (winnerOf(play)) call(scene, scorer, WORDS.champion, GOLD, Infinity);
  soundAt(world, 'blast', at);
  soundAt(world, 'steal', performers[scorer].cat);
}

function showFraying({ world, players }: Pong): void {
  for (const { paddle, side } of players)
    for (const end of [-0.5, 0.5]) {
      const at = { x: paddle.x + end * paddle.width, y: paddle.y };
      burst(world, FLUFF, { ...at, color: SIDE_COLORS[side], size: 12, count: 3, speed: 110 });
    }
}

function call(scene: Scene, side: Side, text: Message, color: Color, left = CALL_SECONDS): void {
  scene.performers[side].call = { text, color, left };
}
