import { GOLD } from '../../../../art/palette';
import { SPARKLE } from '../../../../art/sprites';
import { type Color, WHITE } from '../../../../core/color';
import { DrawList, Layer } from '../../../../core/draw-list';
import { clamp } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { paintSprite, tint } from '../../../../engine/brush';
import { paintLabel } from '../../../../engine/labels';
import { FIGURES } from '../../../figures';
import { FIELD } from '../../../game';
import { LEVELS } from '../rules/levels';
import { POINTS } from '../rules/tuning';
import { WORDS } from '../words';
import { CLOUD_COLOR, CREATURES, ROSE } from './drawings';
import type { Scene } from './scene';

const MIDDLE = FIELD.width / 2;
const BANNER_Y = 356;
const TALLY_Y = 18;
const TALLY_SPACING = 17;

export function paintSigns(state: Scene, list: DrawList): void {
  paintTally(state, list);
  paintPace(state, list);
  paintBanner(state, list);
}

/** One spark for each bump of the goal. */
function paintTally({ level, bumped }: Scene, list: DrawList): void {
  const { goal } = LEVELS[level];
  for (let index = 0; index < goal; index++) {
    const x = MIDDLE + (index - (goal - 1) / 2) * TALLY_SPACING;
    const lit = index < bumped;
    const spark = paintSprite(list, SPARKLE, x, TALLY_Y, Layer.floor, lit ? 0.55 : 0.32);
    tint(spark, lit ? GOLD : WHITE, lit ? 1 : 0.4);
  }
}

/** A bolt or a snail in the corner for each notch of the ball's pace. */
function paintPace({ pace }: Scene, list: DrawList): void {
  const drawing = CREATURES[pace > 0 ? 'bolt' : 'snail'];
  for (let notch = 0; notch < Math.abs(pace); notch++)
    paintSprite(list, drawing, 18 + notch * 22, FIELD.height - 18, Layer.floor, 0.42);
}

function paintBanner(state: Scene, list: DrawList): void {
  const { phase, phaseSeconds, level, levelSeconds, chain, flawless } = state;
  const say = (text: Message, down: number, height: number, color: Color, alpha = 1): void => {
    tint(paintLabel(list, text, MIDDLE, BANNER_Y + down, height), color, alpha);
  };

  if (phase === 'flying' && chain > 1)
    say(FIGURES.times(Math.min(chain, POINTS.mostChain)), 0, 36, GOLD, 0.7);

  if (phase === 'cheering') {
    const cheer = flawless ? WORDS.flawless : WORDS.cleared;
    say(cheer, 16, 36, GOLD);
    if (LEVELS[level].givesLife) say(WORDS.extraLife, 46, 22, ROSE);
  }

  // The first frame lies under the countdown, which has the middle of the field to itself.
  const opening = phase === 'climbing' || (phase === 'serving' && flawless);
  if (!opening || levelSeconds === 0) return;
  const alpha = phase === 'climbing' ? clamp(phaseSeconds * 2, 0, 1) : 1;
  say(WORDS.level(level + 1), -26, 19, WHITE, alpha);
  say(WORDS.placeBanners[level], 0, 32, CLOUD_COLOR, alpha);
  say(WORDS.goal(LEVELS[level].goal), 28, 22, GOLD, alpha);
}
