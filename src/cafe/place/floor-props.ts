import { CAT_COLORS } from '../../art/palette';
import { slab } from '../../art/patterns';
import { circle, ellipse, fill, line } from '../../art/shapes';
import type { Part } from '../../core/drawing';
import { PASTEL } from './pastels';
import { plant, prop, rect, solid } from './prop';

const { cream, peach, rose, mint, sky, butter, oak, walnut, plum, night } = PASTEL;

export const RUG = prop(rect(92, 514, 260, 80), [
  fill(ellipse(130, 40, 130, 40), 0xa688c4),
  line(ellipse(130, 40, 120, 34), cream, 1.5),
  fill(ellipse(130, 40, 102, 27), 0xc798bc),
  line(ellipse(130, 40, 84, 20), peach, 2),
]);

export const CUSHION = prop(rect(12, 550, 104, 36), [
  fill(ellipse(52, 27, 52, 10), plum, 0.35),
  solid(ellipse(52, 18, 50, 15), butter),
  fill(ellipse(52, 14, 42, 9), peach),
]);

function stool(x: number): Part[] {
  return [
    line(`M${x - 8} 66L${x - 12} 96M${x + 8} 66L${x + 12} 96`, walnut, 4),
    solid(slab(x - 17, 57, 34, 12, 6), mint),
  ];
}

export const TABLE = prop(rect(130, 478, 196, 104), [
  fill(ellipse(98, 95, 44, 8), plum, 0.3),
  ...stool(18),
  ...stool(178),
  solid('M93 50L103 50 103 86 122 96 74 96 93 86Z', walnut),
  solid(ellipse(98, 35, 74, 28), oak),
  solid(ellipse(98, 29, 74, 28), cream),
  solid('M58 10L110 10 118 47 48 47Z', night),
  line('M71 11L66 46M84 11L83 46M97 11L100 46M56 21L112 21M52 33L114 33', 0x7a6be0, 1),
  fill(
    circle(64, 16, 2.8) + circle(76, 27, 3) + circle(57, 40, 3.2) + circle(104, 16, 2.8),
    CAT_COLORS.mochi,
  ),
  fill(circle(91, 27, 3) + circle(108, 40, 3.2) + circle(91, 40, 3.2), CAT_COLORS.biscuit),
]);

export const FERN = prop(rect(310, 456, 52, 56), plant(26, 56, 1.45, sky));

export const YARN = prop(rect(36, 478, 70, 22), [
  line('M18 16C34 26 36 6 50 12 58 16 62 20 70 14', rose, 1.4),
  solid(circle(11, 11, 10), rose),
  line('M4 6Q13 8 17 18M8 3Q17 6 20 13M2 12Q8 13 11 20', 0xc87898, 1.1),
]);
