import type { Cue, CueName } from '../core/sound';
import type { Note } from './instruments';
import { PHRASES } from './phrases';
import { semitonesOf } from './pitch';
import { safeClamp } from './safe-clamp';

interface Spacing {
  /** The least time between two of the same effect. */
  readonly gap: number;
  /** How long a cue may wait for its turn before it is dropped. */
  readonly patience: number;
}

const JINGLE: Spacing = { gap: 1, patience: 0 };
const SPACINGS: Readonly<Record<CueName, Spacing>> = {
  tap: { gap: 0.04, patience: 0 },
  drop: { gap: 0.04, patience: 0.04 },
  refuse: { gap: 0.2, patience: 0 },
  // Patient enough that every wave of a chain is played even at ten frames a second.
  topple: { gap: 0.027, patience: 0.15 },
  steal: { gap: 0.24, patience: 0 },
  pickup: { gap: 0.05, patience: 0.1 },
  hurt: { gap: 0.2, patience: 0 },
  blast: { gap: 0.3, patience: 0 },
  bonk: { gap: 0.04, patience: 0.05 },
  levelUp: { gap: 0.5, patience: 0 },
  door: { gap: 1.5, patience: 0 },
  page: { gap: 0.15, patience: 0 },
  brew: { gap: 1, patience: 0 },
  purr: { gap: 0.8, patience: 0 },
  win: JINGLE,
  loss: JINGLE,
  draw: JINGLE,
};
/** A sound wholly in one ear is tiring, and lost on a phone with one speaker covered. */
const PAN_WIDTH = 0.5;

function wholeNumber(value: number | undefined, least: number): number {
  return Math.floor(safeClamp(value ?? least, least, Number.MAX_SAFE_INTEGER));
}

/** Turns cues into notes, and spreads out or thins those that come too thickly. */
export class Effects {
  private readonly lastTimes = new Map<Spacing, number>();
  private readonly lastRequests = new Map<CueName, number>();

  notesFor(cue: Cue, earliest: number, tonic: number): Note[] {
    const lull = earliest - (this.lastRequests.get(cue.name) ?? -Infinity);
    this.lastRequests.set(cue.name, earliest);

    // The three jingles share one spacing, and so never play over each other.
    const spacing = SPACINGS[cue.name];
    const lastTime = this.lastTimes.get(spacing) ?? -Infinity;
    const time = Math.max(earliest, lastTime + spacing.gap);
    if (time > earliest + spacing.patience) return [];
    this.lastTimes.set(spacing, time);

    const pan = safeClamp(cue.pan || 0, -1, 1) * PAN_WIDTH;
    const phrase = PHRASES[cue.name]({
      step: wholeNumber(cue.step, 0),
      count: wholeNumber(cue.count, 1),
      gap: time - lastTime,
      lull,
    });
    return phrase.map(({ degree, at, ...sound }) => ({
      ...sound,
      pitch: tonic + semitonesOf(degree),
      time: time + at,
      pan,
    }));
  }
}
