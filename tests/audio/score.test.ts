import { describe, expect, it } from 'vitest';
import { HOUSE_TUNE } from '../../src/audio/house-tune';
import { Playhead } from '../../src/audio/playhead';
import { readTune } from '../../src/audio/score';
import type { Track } from '../../src/core/sound';

/** One step a second. */
function loopOf(notes: string, rest: Partial<Track> = {}) {
  const track: Track = { instrument: 'keys', beatsPerStep: 2, notes, ...rest };
  return readTune({ tempo: 120, key: 'C', tracks: [track] })[0];
}

describe('reading a tune', () => {
  it('times notes, chords, holds and rests, and skips bar lines', () => {
    const { notes, seconds } = loopOf('C4 - | . F#4+Bb4\n - -');
    expect(seconds).toBe(6);
    expect(notes).toMatchObject([
      { pitch: 60, time: 0, seconds: 2 },
      { pitch: 66, time: 3, seconds: 3 },
      { pitch: 70, time: 3, seconds: 3 },
    ]);
  });

  it('swings every second step', () => {
    const { notes } = loopOf('x x x x', { swing: 0.25 });
    expect(notes.map(({ time }) => time)).toEqual([0, 1.25, 2, 3.25]);
  });

  it('throws on a mistake', () => {
    expect(() => loopOf('C4 H4')).toThrow('Not a note: H4');
    expect(() => loopOf('C4', { beatsPerStep: 0 })).toThrow('above 0');
  });

  it('finds whole bars of unequal number in the house track', () => {
    const barSeconds = (4 * 60) / HOUSE_TUNE.tempo;
    const bars = readTune(HOUSE_TUNE).map(({ seconds }) => seconds / barSeconds);
    expect(bars).toEqual([24, 24, 19, 13, 11].map((count) => expect.closeTo(count)));
  });
});

describe('a playhead', () => {
  it('gives each note once and on time, round after round', () => {
    const playhead = new Playhead(loopOf('C4 D4 E4'), 0);
    const times = Array.from({ length: 1200 }, (_, tick) => playhead.take(tick / 2, tick / 2 + 0.5))
      .flat()
      .map(({ time }) => time);
    expect(times).toEqual(Array.from({ length: 600 }, (_, second) => second));
  });

  it('after a stall, skips short notes and joins a long one late', () => {
    const playhead = new Playhead(loopOf('C4 D4 E4 - - - - -'), 0);
    expect(playhead.take(3, 3.5)).toMatchObject([{ pitch: 64, time: 3, seconds: 5 }]);
  });

  it('gives nothing for a track of rests', () => {
    expect(new Playhead(loopOf('. .'), 0).take(0, 10)).toEqual([]);
  });
});
