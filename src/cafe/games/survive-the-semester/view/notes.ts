import { type Color, mixColors, WHITE } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import type { Point } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { centreInView, lineHeight, paintLabel } from '../../../../engine/labels';
import { countDown } from '../../../timers';
import { type Falling, fallingThings, type Semester } from '../rules/state';
import { WORDS } from '../words';
import { COLORS, KIND_COLORS } from './drawings';

/** Calls stand in rows just above the cat's cap and shield, and tags fade before they reach those. */
const CALLS = { rows: 2, bottom: 418, seconds: 0.9, fadeSeconds: 0.15 };
const TAGS = { rise: 50, fadeLength: 20 };
const LINE = { height: 21, pitch: 1.15 };
const PLATE = createLook({ layer: Layer.effects, color: COLORS.ink, corner: 1e4 });

type Note = { readonly words: Message; readonly color: Color; readonly x: number };

/** The floating words. Each has a dark plate, and a place that no other word or sign can have. */
export class Notes {
  private readonly calls: (Note & { left: number })[] = [];
  private readonly tags: (Note & Falling)[] = [];

  constructor(private readonly state: Semester) {}

  /** Takes the lowest free row, or else that of the oldest call. */
  call(words: Message, { x }: Point, color: Color): void {
    const lefts = Array.from({ length: CALLS.rows }, (_, row) => this.calls.at(row)?.left ?? 0);
    this.calls[lefts.indexOf(Math.min(...lefts))] = { words, x, color, left: CALLS.seconds };
  }

  /** Of two new kinds that fall side by side, one waits for its next turn to be named. */
  step(): void {
    for (const call of this.calls) countDown(call, 'left');
    for (const thing of fallingThings(this.state)) {
      const { kind, droppedAt } = thing;
      if (kind === 'ace' || kind === 'fail') continue;
      if (this.tags.some((tag) => tag.kind === kind || tag.droppedAt === droppedAt)) continue;
      this.tags.push({ ...thing, words: WORDS.tag(kind), color: KIND_COLORS[kind] });
    }
  }

  paint(list: DrawList, signsFoot: number): void {
    const pitch = lineHeight(list, LINE.height) * LINE.pitch;
    this.calls.forEach((call, row) => {
      this.paintNote(list, call, CALLS.bottom - (row + 0.5) * pitch, call.left / CALLS.fadeSeconds);
    });
    for (const { entity, droppedAt, y: thingY } of fallingThings(this.state)) {
      const tag = this.tags.find((it) => it.entity === entity && it.droppedAt === droppedAt);
      const y = thingY - TAGS.rise;
      const room = Math.min(y - signsFoot, CALLS.bottom - CALLS.rows * pitch - y) - pitch / 2;
      if (tag) this.paintNote(list, tag, y, room / TAGS.fadeLength);
    }
  }

  private paintNote(list: DrawList, { words, color, x }: Note, y: number, shown: number): void {
    if (shown <= 0) return;
    const middle = centreInView(this.state.world, words, x, LINE.height * LINE.pitch);
    const plate = list.add(PLATE, middle, y, 0);
    const label = paintLabel(list, words, middle, y, LINE.height);
    Object.assign(label, { layer: PLATE.layer, color: mixColors(color, WHITE, 0.3) });
    Object.assign(plate, { width: label.width + 10, height: label.height * 1.1 });
    label.alpha = plate.alpha = Math.min(1, shown);
  }
}
