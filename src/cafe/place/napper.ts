import { coatOf } from '../../art/coat';
import { CAT_COLORS } from '../../art/palette';
import { ellipse, line, tube } from '../../art/shapes';
import type { CatId } from '../../core/cats';
import type { Drawing } from '../../core/drawing';
import { type CatActor, paintCat } from '../../engine/cat-actor';
import type { World } from '../../engine/world';
import { paintProp } from './brush';

/** Bodies are drawn to the scale of a head, whose box is this wide. */
const HEAD_BOX = 200;
const BACK = 'M-100 56Q-116 -50 0 -58 112 -62 112 18 112 56 70 56Z';
const HAUNCH = 'M84 -6Q40 -22 30 16 26 40 44 42L20 42Q6 48 16 56';
const TAIL = 'M0 0C46 14 70 -14 56 -44 48 -62 54 -78 72 -78';

interface Figure {
  readonly body: Drawing;
  readonly tail: Drawing;
}

const figures: Partial<Record<CatId, Figure>> = {};

function drawFigure(cat: CatId): Figure {
  const { neon, fur, patch } = coatOf(CAT_COLORS[cat]);
  const body = [
    ...tube(BACK, neon, 5, fur),
    line('M22 -50L16 -30M48 -47L42 -28M73 -38L66 -24', patch, 8),
    line(HAUNCH, neon, 4),
    ...tube(ellipse(-98, 54, 22, 11) + ellipse(-42, 56, 22, 11), neon, 4, fur),
  ];
  return {
    body: { width: 248, height: 248, parts: body },
    tail: { width: 200, height: 200, parts: [line(TAIL, neon, 27), line(TAIL, fur, 18)] },
  };
}

/** A cat lying down, with its body to the right of its head. */
export function paintNapper(world: World, actor: CatActor): void {
  const { body, tail } = (figures[actor.cat] ??= drawFigure(actor.cat));
  const scale = actor.size / HEAD_BOX;
  const petted = actor.reactionLeft > 0;
  const phase = world.time + actor.x;
  const x = actor.x + 70 * scale;
  const y = actor.y + 26 * scale;

  const tailMark = paintProp(world, { drawing: tail, x: x + 96 * scale, y: y + 36 * scale });
  tailMark.width = tailMark.height = tail.width * scale;
  tailMark.angle = petted ? Math.sin(world.time * 7) * 0.3 : Math.sin(phase * 0.9) * 0.16;

  const bodyMark = paintProp(world, { drawing: body, x, y });
  bodyMark.width *= scale;
  bodyMark.height *= scale * (1 + Math.sin(phase * 1.5) * 0.03);
  paintCat(world, actor);
}
