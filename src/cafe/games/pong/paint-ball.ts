import { GOLD } from '../../../art/palette';
import { mixColors } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { easeOut, lerp, type Point } from '../../../core/geometry';
import { paintLight, paintLine, paintSprite, tint } from '../../../engine/brush';
import { paintTrail } from '../../../engine/trail';
import { rivalOf } from '../../duel';
import { FIRE, YARN } from './colors';
import { CHEVRON_DRAWING, YARN_DRAWING } from './drawings';
import { landingAt, strikeLevelOf } from './flight';
import { serveSecondsOf } from './rules';
import type { Pong } from './state';
import { CHEER_SECONDS } from './tuning';

const CHEVRONS = 7;
const THREAD_WAVE = 4;
/** How far a lost ball drifts on as it falls, in seconds of its flight. */
const FALL_DRIFT = 0.12;

const THREAD = createLook({ layer: Layer.pieces, color: YARN, corner: 1 });
const RING = createLook({ layer: Layer.floor, corner: 1e4, fill: 0, stroke: 1.6, halo: 3 });

export function paintBall(play: Pong, list: DrawList): void {
  const { ball, show, phase, players, receiver } = play;
  const hitter = players[rivalOf(receiver)];
  const streak = play.smashed ? GOLD : mixColors(hitter.color, FIRE, show.heat);
  paintTrail(list, show.trail, streak, 13 + show.heat * 8, 0.35 + show.heat * 0.3);
  paintThread(play, list);
  if (phase === 'serve') paintServe(play, list);

  const fallen = phase === 'cheer' ? Math.min(1, 1 - play.wait / CHEER_SECONDS) : 0;
  const x = ball.x + ball.velocity.x * FALL_DRIFT * easeOut(fallen);
  const y = ball.y + ball.velocity.y * FALL_DRIFT * easeOut(fallen);
  const swell = play.world.calm ? 0 : hitter.recoil * 0.3;
  const glow = paintLight(list, { x, y }, 56 + show.heat * 44, Layer.floor);
  tint(glow, mixColors(YARN, FIRE, show.heat), 0.5 * (1 - fallen));
  const yarn = paintSprite(list, YARN_DRAWING, x, y, Layer.front, 1 + swell - fallen);
  yarn.angle = show.roll;
}

/** The loose end, which snakes along behind. */
function paintThread({ show: { trail, roll } }: Pong, list: DrawList): void {
  let last: Point | undefined;
  trail.forEach(({ x, y }, index) => {
    const share = (index + 1) / trail.length;
    const at = { x: x + Math.sin(y * 0.09 + roll) * THREAD_WAVE * 2 * (1 - share), y };
    if (last) paintLine(list, THREAD, last, at, 1.6).alpha = 0.25 + share * 0.75;
    last = at;
  });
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
    const arrow = paintSprite(
      list,
      CHEVRON_DRAWING,
      lerp(ball.x, x, share),
      lerp(ball.y, y, share),
      Layer.pieces,
    );
    tint(arrow, YARN, share < progress ? 1 : 0.45).angle = Math.atan2(y - ball.y, x - ball.x);
  }
}
