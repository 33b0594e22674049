import { type Input, NO_INPUT } from '../../core/arcade-input';
import type { Point } from '../../core/geometry';

// A run's input, a step to a line. A line has only the fields that differ from the step before.

/** Input is rounded to so many parts of a unit, or of the stick's full tilt, before a game sees it. */
const PLACE_PARTS = 8;
const STICK_PARTS = 128;
const [LINE, HAND, FIELD, ITEM] = [';', '|', ',', ' '];
/** Stands for an empty field, since one that is left out is one that has not changed. */
const NONE = '_';

/** Turns one player's input into fields and back. The pointer is told by how far it has moved. */
class Hand {
  fields: readonly string[] = [];
  private pointer: Point = { x: 0, y: 0 };

  fieldsOf({
    pointer,
    hovering,
    pointed,
    drag,
    taps,
    touching,
    stick,
    pressed,
    held,
  }: Input): string[] {
    const parts = ({ x, y }: Point): number[] => [x, y].map((it) => Math.round(it * PLACE_PARTS));
    const at = pointer && parts(pointer);
    const moved = at ? [at[0] - this.pointer.x, at[1] - this.pointer.y] : [];
    const tilt = [stick.x, stick.y].map((it) => Math.trunc(it * STICK_PARTS));
    const flags = [hovering, pointed, touching].map(Number).join('');
    const lists = [moved, parts(drag), [flags], tilt, taps.flatMap(parts), pressed, held];
    return lists.map((list) => list.join(ITEM) || NONE);
  }

  inputOf(fields: readonly string[]): Input {
    this.fields = fields;
    const [moved, drag, [flags], tilt, taps, pressed, held] = fields.map((it) =>
      it === NONE ? [] : it.split(ITEM),
    );
    const point = (list: readonly string[], parts: number, at: number = 0): Point => ({
      x: Number(list[at]) / parts,
      y: Number(list[at + 1]) / parts,
    });
    if (moved.length > 0)
      this.pointer = { x: this.pointer.x + Number(moved[0]), y: this.pointer.y + Number(moved[1]) };
    return {
      pointer:
        moved.length > 0
          ? { x: this.pointer.x / PLACE_PARTS, y: this.pointer.y / PLACE_PARTS }
          : null,
      hovering: flags[0] === '1',
      pointed: flags[1] === '1',
      touching: flags[2] === '1',
      drag: point(drag, PLACE_PARTS),
      stick: point(tilt, STICK_PARTS),
      taps: Array.from({ length: taps.length / 2 }, (_, tap) => point(taps, PLACE_PARTS, tap * 2)),
      pressed,
      held,
    };
  }
}

export class Tape {
  text = '';
  private readonly hands = [new Hand(), new Hand()];

  /** Returns the input as a replay will have it, which is what the game must be given. */
  record(input: Input): Input {
    const parts = (input.far ? [input, input.far] : [input]).map((own, side) => {
      const hand = this.hands[side];
      const changes = hand
        .fieldsOf(own)
        .map((field, at) => (field === hand.fields[at] ? '' : field));
      return changes.slice(0, changes.findLastIndex(Boolean) + 1).join(FIELD);
    });
    const line = parts.join(HAND);
    this.text += line + LINE;
    return this.inputOf(line);
  }

  /** Gives each step of an earlier tape, and goes on from its end. */
  *replay(text: string): Generator<Input> {
    this.text = text;
    for (const line of text.split(LINE).slice(0, -1)) yield this.inputOf(line);
  }

  private inputOf(line: string): Input {
    const [near = NO_INPUT, far] = line.split(HAND).map((part, side) => {
      const [hand, changes] = [this.hands[side], part.split(FIELD)];
      const fields =
        hand.fields.length > 0 ? hand.fields.map((field, at) => changes[at] || field) : changes;
      return hand.inputOf(fields);
    });
    return far ? { ...near, far } : near;
  }
}
