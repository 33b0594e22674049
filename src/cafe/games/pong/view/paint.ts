import { GOLD } from '../../../../art/palette';
import { CROWN, PAW } from '../../../../art/sprites';
import { mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { clamp, headingTo, lerp } from '../../../../core/geometry';
import { paintLight, paintLine, paintSprite, tint } from '../../../../engine/brush';
import { upright } from '../../../../engine/camera';
import { paintCat } from '../../../../engine/cat-actor';
import { paintLabel, paintSymbol } from '../../../../engine/labels';
import { paintTrail } from '../../../../engine/trail';
import { CENTRE, rivalOf, towards } from '../../../duel';
import { above, CHEVRON, facing, isSideOn, SIDE_COLORS } from '../../../duel-view';
import { FIELD } from '../../../game';
import { landingAt, roomOf, strikeLevelOf } from '../rules/flight';
import { serveSecondsOf } from '../rules/match';
import { type Player, type Pong, reachOf, winnerOf } from '../rules/state';
import { CHEER_SECONDS, FISH, FORWARD, WINNING_SCORE } from '../rules/tuning';
import { paintBackdrop } from './backdrop';
import {
  BELL_DRAWING,
  drawPaw,
  drawPost,
  drawTail,
  FIRE,
  FISH_DRAWING,
  YARN,
  YARN_DRAWING,
} from './drawings';
import type { Scene } from './scene';

const KITS = SIDE_COLORS.map((color) => ({
  post: drawPost(color),
  paw: drawPaw(color),
  tail: drawTail(color),
}));
const SCORE = { fromNet: 88, height: 70, pawsFromNet: 128, pawSpacing: 17 };
/** Read from the roof's side, a call goes above the score, and has only its own half for room. */
const CALL = { fromNet: 152, aboveScore: 108, half: 216, height: 25, fadeSeconds: 0.2 };
const LEAN = { perUnit: 0.03, most: 0.4 };
const RECOIL_DISTANCE = 6;
const PAW_ASIDE = 22;
const FISH_FADE_DISTANCE = 18;
const CHEVRONS = 7;
const THREAD_WAVE = 8;

const ARM = createLook({ corner: 1e4, stroke: 1.6, fill: 0.25, layer: Layer.floor });
const TIMER = createLook({ corner: 1e4, color: GOLD });
const THREAD = createLook({ layer: Layer.pieces, color: YARN, corner: 1 });
const RING = createLook({ layer: Layer.floor, corner: 1e4, fill: 0, stroke: 1.6, halo: 3 });

export function paint(scene: Scene, list: DrawList): void {
  const { play, world } = scene;
  paintBackdrop(scene, list);
  for (const cat of scene.crowd) paintCat(world, { ...cat, angle: upright(world) });
  for (const player of play.players) {
    const angle = facing(world, player.side, scene.seating);
    paintScore(play, list, player, angle);
    paintPlayer(scene, list, player, angle);
    paintPaddle(scene, list, player, angle);
  }
  if (play.fish) {
    const { x, y, way } = play.fish;
    const fish = paintSprite(list, FISH_DRAWING[way < 0 ? 'left' : 'right'], x, y, Layer.pieces);
    fish.alpha = clamp(roomOf(play.fish) / FISH_FADE_DISTANCE, 0, 1);
    fish.angle = Math.sin(world.time * 5) * 0.13;
  }
  if (play.phase === 'serve') paintServe(play, list);
  paintYarn(scene, list);
}

function paintPlayer(scene: Scene, list: DrawList, { side, paddle }: Player, angle: number): void {
  const { world } = scene;
  const { cat, call } = scene.performers[side];
  const lean = Math.tanh((paddle.x - cat.x) * LEAN.perUnit) * LEAN.most;
  const root = above(cat, -12, angle);
  const tail = paintSprite(list, KITS[side].tail, root.x, root.y, Layer.floor, 1.25);
  tail.angle = (isSideOn(angle) ? 0 : angle) + Math.sin(world.time * 4 + side) * 0.16 - lean;
  paintCat(world, { ...cat, angle: angle + lean });
  if (winnerOf(scene.play)?.side === side) {
    const { x, y } = above(cat, 28, angle);
    tint(paintSprite(list, CROWN, x, y, Layer.front), GOLD).angle = angle;
  }

  if (!call) return;
  const { x, y } = isSideOn(angle)
    ? above(towards(side, CALL.half / 2 + 4), CALL.aboveScore, angle)
    : towards(side, CALL.fromNet);
  const room = isSideOn(angle) ? CALL.half : FIELD.width;
  const words = paintLabel(list, call.text, x, y, CALL.height, room);
  tint(words, call.color, Math.min(1, call.left / CALL.fadeSeconds)).angle = angle;
  // Under the ball, which must never be hidden.
  words.layer = Layer.pieces;
}

function paintPaddle(scene: Scene, list: DrawList, { side, paddle }: Player, angle: number): void {
  const { cat } = scene.performers[side];
  const color = SIDE_COLORS[side];
  const { post, paw } = KITS[side];
  const recoil = scene.world.calm ? 0 : scene.performers[side].recoil;
  const back = -FORWARD[side];
  const y = paddle.y + back * recoil * RECOIL_DISTANCE;
  const length = reachOf(paddle) * 2;

  const glow = paintLight(list, paddle, length * 1.7, Layer.floor);
  tint(glow, paddle.fed > 0 ? GOLD : color, 0.2 + recoil * 0.6).height = 56;
  const roll = paintSprite(list, post, paddle.x, y, Layer.pieces);
  roll.width = length + 2 + recoil * 6;
  roll.heat = recoil * 0.7;
  paintSprite(list, BELL_DRAWING, paddle.x, y, Layer.pieces, 0.9).angle = angle;
  if (paddle.fed > 0)
    list.add(TIMER, paddle.x, y - back * 12, (length * paddle.fed) / FISH.lastsSeconds, 2);

  const spread = Math.min(PAW_ASIDE, paddle.width / 2);
  for (const aside of [-spread, spread]) {
    const grip = { x: paddle.x + aside, y: y + back * 10 };
    tint(paintLine(list, ARM, { x: cat.x + aside * 0.8, y: cat.y }, grip, 8), color);
    paintSprite(list, paw, grip.x, grip.y, Layer.pieces).angle = back > 0 ? 0 : Math.PI;
  }
}

/** Painted on the roof: a figure, and a paw for each point on the way to ten. */
function paintScore(play: Pong, list: DrawList, { side, score }: Player, angle: number): void {
  const isNew = play.phase === 'cheer' && play.receiver === rivalOf(side);
  const fresh = isNew ? play.wait / CHEER_SECONDS : 0;
  const height = SCORE.height * (1 + (play.world.calm ? 0 : fresh ** 3 * 0.5));
  const figure = paintSymbol(list, String(score), CENTRE.x, towards(side, SCORE.fromNet).y, height);
  tint(figure, SIDE_COLORS[side], play.phase === 'rally' ? 0.3 : 0.45 + fresh * 0.55);
  figure.layer = Layer.floor;
  figure.additive = 1;
  figure.angle = angle;

  const { y } = towards(side, SCORE.pawsFromNet);
  const spacing = angle === Math.PI ? -SCORE.pawSpacing : SCORE.pawSpacing;
  for (let point = 0; point < WINNING_SCORE; point++) {
    const x = CENTRE.x + (point - (WINNING_SCORE - 1) / 2) * spacing;
    const isWon = point < score;
    const print = paintSprite(list, PAW, x, y, Layer.floor, isWon ? 0.48 : 0.34);
    tint(print, SIDE_COLORS[side], isWon ? 0.65 : 0.2).angle = angle;
  }
}

function paintYarn({ play, performers, yarn, trail, heat }: Scene, list: DrawList): void {
  const hitter = rivalOf(play.receiver);
  const streak = play.smashed ? GOLD : mixColors(SIDE_COLORS[hitter], FIRE, heat);
  paintTrail(list, trail, streak, 13 + heat * 8, 0.35 + heat * 0.3);
  // The loose end, which snakes along behind.
  const thread = trail.map(({ x, y }, index) => {
    const slack = 1 - (index + 1) / trail.length;
    return { x: x + Math.sin(y * 0.09 + yarn.roll) * THREAD_WAVE * slack, y, slack };
  });
  thread.slice(1).forEach((at, index) => {
    paintLine(list, THREAD, thread[index], at, 1.6).alpha = 1 - at.slack * 0.75;
  });

  const size = 1 - yarn.fallen + (play.world.calm ? 0 : performers[hitter].recoil * 0.3);
  const glow = paintLight(list, yarn, 56 + heat * 44, Layer.floor);
  tint(glow, mixColors(YARN, FIRE, heat), 0.5 * (1 - yarn.fallen));
  paintSprite(list, YARN_DRAWING, yarn.x, yarn.y, Layer.front, size).angle = yarn.roll;
}

/** A ring closes on the ball while arrows light the way to where it will arrive. */
function paintServe(play: Pong, list: DrawList): void {
  const { ball, players, receiver, wait } = play;
  const progress = 1 - wait / serveSecondsOf(play);
  const y = strikeLevelOf(players[receiver]);
  const x = landingAt(ball, y);
  tint(list.add(RING, ball.x, ball.y, lerp(76, 26, progress)), YARN, 0.3 + progress * 0.7);
  tint(list.add(RING, x, y, ball.radius * 2), YARN, 0.9);
  for (let index = 1; index <= CHEVRONS; index++) {
    const share = index / (CHEVRONS + 1);
    const at = { x: lerp(ball.x, x, share), y: lerp(ball.y, y, share) };
    const arrow = paintSprite(list, CHEVRON, at.x, at.y, Layer.pieces, 0.7);
    tint(arrow, YARN, share < progress ? 1 : 0.45).angle = headingTo(ball, { x, y });
  }
}
