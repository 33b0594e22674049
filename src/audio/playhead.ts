import type { Note } from './instruments';
import type { Loop } from './score';

/** After a stall, a note with less than this left is skipped, not played in a heap with others. */
const SHORTEST_LATE_NOTE = 1.5;

/** Goes round a loop for ever. Times are reckoned from the start, so there is no seam or drift. */
export class Playhead {
  private taken = 0;

  constructor(
    private readonly loop: Loop,
    private readonly startTime: number,
  ) {}

  /** The notes not yet taken that start before `until`, none of them earlier than `from`. */
  take(from: number, until: number): Note[] {
    const due: Note[] = [];
    if (this.loop.notes.length === 0) return due;

    for (let note = this.next(); note.time < until; note = this.next()) {
      this.taken++;
      const secondsLeft = note.time + note.seconds - from;
      if (note.time >= from) {
        due.push(note);
      } else if (secondsLeft >= SHORTEST_LATE_NOTE) {
        due.push({ ...note, time: from, seconds: secondsLeft });
      }
    }
    return due;
  }

  private next(): Note {
    const { notes, seconds } = this.loop;
    const round = Math.floor(this.taken / notes.length);
    const note = notes[this.taken % notes.length];
    return { ...note, time: this.startTime + round * seconds + note.time };
  }
}
