import { CAT_COLORS, GOLD } from '../../../art/palette';
import { CROWN, PAW } from '../../../art/sprites';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { clamp } from '../../../core/geometry';
import { paintLight, paintLine, paintSprite, tint } from '../../../engine/brush';
import { paintCat } from '../../../engine/cat-actor';
import { paintLabel, paintSymbol } from '../../../engine/labels';
import { DUELISTS, pairOf, rivalOf } from '../../duel';
import { BELL_DRAWING, drawPaw, drawPost, drawTail } from './drawings';
import { reachOf } from './paddles';
import { type Player, type Pong, winnerOf } from './state';
import { CENTRE, CHEER_SECONDS, FISH, FORWARD, WINNING_SCORE } from './tuning';

const KITS = pairOf((side) => {
  const color = CAT_COLORS[DUELISTS[side]];
  return { post: drawPost(color), paw: drawPaw(color), tail: drawTail(color) };
});
const SCORE = { fromNet: 88, height: 70, pawsFromNet: 128, pawSpacing: 17 };
const CALL = { fromNet: 152, height: 25, fadeSeconds: 0.2 };
const RECOIL_DISTANCE = 6;
const PAW_ASIDE = 22;

const ARM = createLook({ corner: 1e4, stroke: 1.6, fill: 0.25, layer: Layer.floor });
const TIMER = createLook({ corner: 1e4, color: GOLD });

export function paintPlayer(play: Pong, player: Player, list: DrawList): void {
  const { world } = play;
  const { cat, side, turn, paddle } = player;
  paintScore(play, player, list);
  const tail = paintSprite(
    list,
    KITS[side].tail,
    cat.x,
    cat.y + Math.cos(turn) * 12,
    Layer.floor,
    1.25,
  );
  tail.angle = turn + Math.sin(world.time * 4 + side) * 0.16 + (cat.x - paddle.x) * 0.01;
  paintCat(world, cat);
  paintPaddle(play, player, list);
  paintCall(player, list);
  if (winnerOf(play) !== player) return;
  const crown = paintSprite(list, CROWN, cat.x, cat.y - Math.cos(turn) * 28, Layer.front);
  tint(crown, GOLD).angle = turn;
}

function paintPaddle({ world }: Pong, player: Player, list: DrawList): void {
  const { paddle, side, cat, color } = player;
  const { post, paw } = KITS[side];
  const recoil = world.calm ? 0 : player.recoil;
  const back = -FORWARD[side];
  const y = paddle.y + back * recoil * RECOIL_DISTANCE;
  const length = reachOf(paddle) * 2;

  const glow = paintLight(list, paddle, length * 1.7, Layer.floor);
  tint(glow, paddle.fed > 0 ? GOLD : color, 0.2 + recoil * 0.6).height = 56;
  const roll = paintSprite(list, post, paddle.x, y, Layer.pieces);
  roll.width = length + 2 + recoil * 6;
  roll.heat = recoil * 0.7;
  paintSprite(list, BELL_DRAWING, paddle.x, y, Layer.pieces, 0.9).angle = player.turn;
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
function paintScore(play: Pong, { side, score, color, turn }: Player, list: DrawList): void {
  const isNew = play.phase === 'cheer' && play.receiver === rivalOf(side);
  const fresh = isNew ? clamp(play.wait / CHEER_SECONDS, 0, 1) : 0;
  const height = SCORE.height * (1 + (play.world.calm ? 0 : fresh ** 3 * 0.5));
  const figure = paintSymbol(list, String(score), CENTRE.x, levelOf(side, SCORE.fromNet), height);
  tint(figure, color, play.phase === 'rally' ? 0.3 : 0.45 + fresh * 0.55);
  figure.layer = Layer.floor;
  figure.additive = 1;
  figure.angle = turn;

  for (let point = 0; point < WINNING_SCORE; point++) {
    const x = CENTRE.x + (point - (WINNING_SCORE - 1) / 2) * SCORE.pawSpacing * Math.cos(turn);
    const isWon = point < score;
    const y = levelOf(side, SCORE.pawsFromNet);
    const print = paintSprite(list, PAW, x, y, Layer.floor, isWon ? 0.48 : 0.34);
    tint(print, color, isWon ? 0.65 : 0.2).angle = turn;
  }
}

function paintCall({ call, side, turn }: Player, list: DrawList): void {
  if (!call.text || call.left <= 0) return;
  const words = paintLabel(list, call.text, CENTRE.x, levelOf(side, CALL.fromNet), CALL.height);
  tint(words, call.color, Math.min(1, call.left / CALL.fadeSeconds)).angle = turn;
  // Under the ball, which must never be hidden.
  words.layer = Layer.pieces;
}

function levelOf(side: Player['side'], fromNet: number): number {
  return CENTRE.y - FORWARD[side] * fromNet;
}
