import { GOLD } from '../../../art/palette';
import { type Color, WHITE } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { easeOut } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import { paintSprite, tint } from '../../../engine/brush';
import { paintLabel } from '../../../engine/labels';
import { facing, SIDES } from '../../duel';
import { NEAR, type Side } from '../../game';
import { COLORS, SIDE_COLORS } from './colors';
import { COIN_DRAWING, ICE_CUBE } from './rink-drawings';
import type { IceyImpact, Score } from './state';
import { CENTRE, TO_WIN } from './tuning';
import { WORDS } from './words';

const BOARD = { fromCentre: 208, width: 152, height: 30, pitch: 22, gap: 18, token: 20 } as const;
const BANNER = { height: 32, faceToFace: 18, aside: 122, goSeconds: 0.5 } as const;

const PANEL = createLook({ layer: Layer.floor, corner: 11, color: COLORS.night, alpha: 0.9 });
const FRAME = createLook({
  layer: Layer.floor,
  corner: 11,
  fill: 0,
  stroke: 1.6,
  halo: 4,
  heat: 0.4,
});

/** A block of ice for each knock-out, and the coins. Those still to be won are faint and small. */
export function paintScoreboard({ scores, seating }: IceyImpact, list: DrawList, side: Side): void {
  const y = CENTRE.y + (side === NEAR ? BOARD.fromCentre : -BOARD.fromCentre);
  const angle = facing(side, seating);
  list.add(PANEL, CENTRE.x, y, BOARD.width, BOARD.height);
  list.add(FRAME, CENTRE.x, y, BOARD.width, BOARD.height).color = SIDE_COLORS[side];

  for (let index = 0; index < TO_WIN; index++) {
    const tokens = [
      [ICE_CUBE, scores[side].knockOuts, -BOARD.gap - (TO_WIN - 1 - index) * BOARD.pitch],
      [COIN_DRAWING, scores[side].coins, BOARD.gap + index * BOARD.pitch],
    ] as const;
    for (const [drawing, count, across] of tokens) {
      const won = index < count;
      const scale = (BOARD.token / drawing.width) * (won ? 1.1 : 0.75);
      const token = paintSprite(
        list,
        drawing,
        CENTRE.x + across * Math.cos(angle),
        y,
        Layer.floor,
        scale,
      );
      tint(token, WHITE, won ? 1 : 0.33).angle = angle;
    }
  }
}

const needsOne = ({ knockOuts, coins }: Score): boolean =>
  Math.max(knockOuts, coins) === TO_WIN - 1;

function newsOf({
  phase,
  seconds,
  round,
  balls,
  scores,
  winner,
}: IceyImpact): [Message, Color] | null {
  if (phase === 'sliding')
    return round > 1 && seconds < BANNER.goSeconds ? [WORDS.go, WHITE] : null;
  if (phase === 'ready')
    return scores.some(needsOne) ? [WORDS.matchPoint, GOLD] : [WORDS.round(round), WHITE];
  if (winner !== null && scores[winner].coins >= TO_WIN) return [WORDS.rich, GOLD];
  const dry = balls.find((ball) => !ball.fallen);
  return dry ? [WORDS.knockOut, SIDE_COLORS[dry.side]] : [WORDS.bothOut, WHITE];
}

/** Clear of the snowballs, which end a round close together. */
function bannerLine({ phase, balls, winner }: IceyImpact): number {
  if (phase === 'ready' || phase === 'sliding') return CENTRE.y;
  const { y } = balls.find((ball) => ball.fallen) ?? balls[winner ?? NEAR];
  return CENTRE.y + (y < CENTRE.y ? BANNER.aside : -BANNER.aside);
}

/** Between two people, each has a copy the right way up. */
export function paintBanner(match: IceyImpact, list: DrawList): void {
  const news = newsOf(match);
  if (!news) return;
  const [text, color] = news;
  const height =
    BANNER.height * (match.world.calm ? 1 : 0.7 + 0.3 * easeOut(Math.min(1, match.seconds * 5)));
  const shared = match.seating === 'both';
  for (const side of shared ? SIDES : ([NEAR] as const)) {
    const angle = facing(side, match.seating);
    const y = bannerLine(match) + (shared ? BANNER.faceToFace * Math.cos(angle) : 0);
    tint(paintLabel(list, text, CENTRE.x, y, height), color).angle = angle;
  }
}
