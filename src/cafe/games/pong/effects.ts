import { GOLD } from '../../../art/palette';
import { type Color, WHITE } from '../../../core/color';
import { createLook, Layer } from '../../../core/draw-list';
import type { Message } from '../../../core/message';
import { between } from '../../../core/random';
import { react } from '../../../engine/cat-actor';
import { EMBER, FLASH, PAWS, RING, SPARKLES } from '../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../engine/particles';
import { shake } from '../../../engine/shake-system';
import { rivalOf } from '../../duel';
import { soundAt } from '../../sound-at';
import { FIRE, heatColor, LAMP, YARN } from './colors';
import { FLUFF_DRAWING } from './drawings';
import { hasMatchPoint, heatOf, type Player, type Pong, winnerOf } from './state';
import { CENTRE, HITS_TO_TOP_SPEED, ROOF, SAVE_BEYOND, SERVE } from './tuning';
import { WORDS } from './words';

const CALL_SECONDS = 0.8;
const HITS_PER_HEAT = 4;
const SPARKS_FROM_HEAT = 0.4;
const SPARK: ParticleStyle = { ...EMBER, look: createLook({ ...EMBER.look, heat: 0.35 }) };
const FLUFF: ParticleStyle = {
  ...SPARKLES,
  look: createLook({ layer: Layer.effects, drawing: FLUFF_DRAWING }),
  life: 0.7,
  spin: 8,
};

export function showServe({ world, ball }: Pong): void {
  emit(world, RING, { x: ball.x, y: ball.y, color: YARN, size: 18 });
  soundAt(world, 'page', ball);
}

export function showHit(play: Pong, player: Player, impact: number): void {
  const { world, ball, rally, smashed } = play;
  const heat = heatOf(play);
  const at = { x: ball.x, y: ball.y, color: smashed ? GOLD : player.color };
  player.recoil = 1;
  emit(world, RING, { ...at, size: smashed ? 26 : 12 });
  burst(world, FLUFF, { ...at, color: YARN, size: 11, count: 3 + heat * 5, speed: 170 });
  if (rally > HITS_TO_TOP_SPEED) showFraying(play);
  shake(world, heat * 0.25 + (smashed ? 0.3 : 0.05));
  soundAt(world, 'topple', ball, rally);
  soundAt(world, smashed ? 'pickup' : 'drop', ball, Math.round(heat * 6));

  if (smashed) {
    emit(world, FLASH, { ...at, size: 90, alpha: 0.55 });
    react(player.cat, 'smug', 0.7);
    announce(player, WORDS.smash, GOLD);
  } else if (Math.abs(impact) > SAVE_BEYOND) {
    react(player.cat, 'shocked', 0.6);
    announce(player, WORDS.save, WHITE);
    soundAt(world, 'steal', ball);
  }

  const stage = rally / HITS_PER_HEAT;
  if (!Number.isInteger(stage) || stage > WORDS.heats.length) return;
  announce(player, WORDS.heats[stage - 1], LAMP);
  if (stage > 1) soundAt(world, 'levelUp', CENTRE);
}

export function showWallBounce(play: Pong): void {
  const { world, ball, show } = play;
  const at = { x: ball.x < CENTRE.x ? ROOF.left : ROOF.right, y: ball.y };
  emit(world, FLASH, { ...at, color: heatColor(show.heat), size: 60 });
  burst(world, EMBER, { ...at, color: YARN, size: 9, count: 5, speed: 130 });
  soundAt(world, 'bonk', ball, Math.round(heatOf(play) * 6));
}

export function showSparks({ world, ball, show, smashed }: Pong): void {
  if (show.heat < SPARKS_FROM_HEAT && !smashed) return;
  const size = 14 + show.heat * 22;
  burst(world, SPARK, { x: ball.x, y: ball.y, color: FIRE, size, count: 1, speed: 90 });
}

export function showFishCaught({ world, ball }: Pong, catcher: Player): void {
  burst(world, SPARKLES, { x: ball.x, y: ball.y, color: GOLD, size: 15, count: 12, speed: 200 });
  react(catcher.cat, 'joy', 1);
  announce(catcher, WORDS.fish, GOLD);
  soundAt(world, 'purr', ball);
  soundAt(world, 'pickup', ball, 4);
}

export function showPoint(play: Pong, scorer: Player): void {
  const { world, ball, players, crowd } = play;
  const at = { x: ball.x, y: ball.y, color: scorer.color };
  emit(world, FLASH, { ...at, size: 130, alpha: 0.45 });
  emit(world, RING, { ...at, size: 36 });
  burst(world, FLUFF, { ...at, color: YARN, size: 18, count: 12, speed: 360 });
  burst(world, PAWS, { ...at, size: 17, count: 6, speed: 320 });
  shake(world, 0.55);
  react(scorer.cat, 'joy', 1.2);
  react(players[rivalOf(scorer.side)].cat, play.rally > HITS_PER_HEAT ? 'crying' : 'grumpy', 1.2);
  for (const cat of crowd) if (cat.mood !== 'asleep') react(cat, 'joy', winnerOf(play) ? 9 : 1);
  if (winnerOf(play)) announce(scorer, WORDS.champion, GOLD, Infinity);
  soundAt(world, 'blast', ball);
  soundAt(world, 'steal', scorer.cat);
}

export function showMatchPoint({ world, players }: Pong): void {
  const isLevel = players.every(hasMatchPoint);
  for (const player of players) {
    const text = hasMatchPoint(player) ? WORDS.matchPoint : WORDS.saveIt;
    announce(player, isLevel ? WORDS.lastPoint : text, GOLD, SERVE.matchPointSeconds);
  }
  soundAt(world, 'levelUp', CENTRE);
}

export function showHeartbeat({ world }: Pong): void {
  emit(world, RING, { ...CENTRE, color: GOLD, size: 44, alpha: 0.6 });
  soundAt(world, 'refuse', CENTRE);
}

export function showFireworks({ world }: Pong, { color }: Player): void {
  const x = between(world.random, ROOF.left, ROOF.right);
  const y = between(world.random, ROOF.top, ROOF.bottom);
  burst(world, SPARKLES, { x, y, color, size: 16, count: 14, speed: 220 });
  burst(world, EMBER, { x, y, color: GOLD, size: 14, count: 10, speed: 160 });
}

function showFraying({ world, players }: Pong): void {
  for (const { paddle, color } of players)
    for (const end of [-0.5, 0.5]) {
      const x = paddle.x + end * paddle.width;
      burst(world, FLUFF, { x, y: paddle.y, color, size: 12, count: 3, speed: 110 });
    }
}

function announce({ call }: Player, text: Message, color: Color, left = CALL_SECONDS): void {
  Object.assign(call, { text, color, left });
}
