import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Speaker } from '../../src/audio/speaker';
import type { Tune } from '../../src/core/sound';

const STUDIO = '../../src/audio/studio';
const DROP = { name: 'drop' } as const;
const TUNE: Tune = { tempo: 90, key: 'C', tracks: [] };
const MUTED = { music: 0, effects: 0 };

let contexts: FakeContext[];
let studios: ReturnType<typeof fakeStudio>[];
let refusing: boolean;
let wallTime: number;
let speaker: Speaker;

/** Like the real one, it changes state only after the call that asks has returned. */
class FakeContext {
  state = 'suspended';
  currentTime = 0;

  constructor() {
    contexts.push(this);
  }

  resume = () => (refusing ? Promise.reject(new Error('Not allowed')) : this.become('running'));
  suspend = () => this.become('suspended');
  close = () => this.become('closed');

  private async become(state: string) {
    await Promise.resolve();
    if (this.state === 'closed') throw new Error('Closed');
    this.state = state;
  }
}

function fakeStudio(context: FakeContext) {
  return {
    context,
    play: vi.fn(),
    setTune: vi.fn(),
    setVolumes: vi.fn(),
    setAwake: vi.fn(),
    dispose: vi.fn(),
  };
}

function serveStudio() {
  vi.doMock(STUDIO, () => ({
    createStudio: (context: FakeContext) => {
      studios.push(fakeStudio(context));
      return studios.at(-1);
    },
  }));
}

async function settle() {
  await vi.dynamicImportSettled();
  await new Promise((resolve) => setTimeout(resolve));
}

function tap() {
  speaker.unlock();
  return settle();
}

function states() {
  return contexts.map(({ state }) => state);
}

beforeEach(async () => {
  contexts = [];
  studios = [];
  refusing = false;
  wallTime = 0;
  vi.resetModules();
  vi.stubGlobal('AudioContext', FakeContext);
  vi.spyOn(performance, 'now').mockImplementation(() => wallTime);
  serveStudio();
  speaker = (await import('../../src/audio/speaker')).createSpeaker();
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe('starting', () => {
  it('makes nothing before the first tap, and then uses the settings it was given', async () => {
    speaker.setTune(TUNE);
    speaker.setVolumes({ music: 0.1, effects: 0.2 });
    speaker.setHidden(false);
    await settle();
    expect([contexts, studios]).toEqual([[], []]);

    await tap();
    expect(studios[0].setTune).toHaveBeenLastCalledWith(TUNE);
    expect(studios[0].setVolumes).toHaveBeenLastCalledWith(0.1, 0.2);
    expect(studios[0].setAwake).toHaveBeenLastCalledWith(true);
  });

  it('makes the context inside the tap, and only one however many follow', async () => {
    speaker.unlock();
    expect(contexts).toHaveLength(1);
    await tap();
    await tap();
    expect(states()).toEqual(['running']);
    expect(studios).toHaveLength(1);
    expect(studios[0].setVolumes).toHaveBeenLastCalledWith(0.6, 0.8);
  });

  it('drops cues that come before Tone has loaded', async () => {
    speaker.unlock();
    speaker.play({ name: 'tap' });
    await settle();
    speaker.play(DROP);
    expect(studios[0].play.mock.calls).toEqual([[DROP]]);
  });

  it('loads nothing for a muted player until the sound is turned on', async () => {
    speaker.setVolumes(MUTED);
    await tap();
    expect([contexts, studios]).toEqual([[], []]);

    speaker.setVolumes({ music: 0, effects: 1 });
    await settle();
    expect(states()).toEqual(['running']);
    expect(studios).toHaveLength(1);
  });
});

describe.each([
  ['hidden', (quiet: boolean) => speaker.setHidden(quiet)],
  ['muted', (quiet: boolean) => speaker.setVolumes(quiet ? MUTED : { music: 1, effects: 1 })],
])('while %s', (_, setQuiet) => {
  it('is suspended, drops cues, and comes back in the same context', async () => {
    await tap();
    setQuiet(true);
    speaker.play(DROP);
    wallTime += 60_000;
    await tap();
    expect(states()).toEqual(['suspended']);
    expect(studios[0].setAwake).toHaveBeenLastCalledWith(false);

    setQuiet(false);
    await tap();
    expect(states()).toEqual(['running']);
    expect(studios[0].setAwake).toHaveBeenLastCalledWith(true);
    expect(studios[0].play).not.toHaveBeenCalled();
  });

  it('comes back even before the suspension has taken effect', async () => {
    await tap();
    setQuiet(true);
    setQuiet(false);
    await settle();
    expect(states()).toEqual(['running']);
  });

  it('stays asleep when Tone arrives', async () => {
    speaker.unlock();
    setQuiet(true);
    await settle();
    expect(states()).toEqual(['suspended']);
    expect(studios[0].setAwake).not.toHaveBeenCalledWith(true);
  });
});

describe('recovering at a later tap', () => {
  it('from having no AudioContext', async () => {
    vi.stubGlobal('AudioContext', undefined);
    await tap();
    speaker.play(DROP);
    expect(studios).toEqual([]);

    vi.stubGlobal('AudioContext', FakeContext);
    await tap();
    expect(states()).toEqual(['running']);
  });

  it('from a refusal', async () => {
    refusing = true;
    await tap();
    speaker.play(DROP);
    refusing = false;
    await tap();
    expect(states()).toEqual(['running']);
    expect(studios[0].play).not.toHaveBeenCalled();
  });

  it.each(['suspended', 'interrupted'])('from being %s', async (state) => {
    await tap();
    contexts[0].state = state;
    speaker.play(DROP);
    await tap();
    expect(states()).toEqual(['running']);
    expect(studios[0].play).not.toHaveBeenCalled();
  });

  it('from being closed, with the same tune', async () => {
    await tap();
    speaker.setTune(TUNE);
    contexts[0].state = 'closed';
    await tap();
    expect(states()).toEqual(['closed', 'running']);
    expect(studios[0].dispose).toHaveBeenCalledOnce();
    expect(studios[1].context).toBe(contexts[1]);
    expect(studios[1].setTune).toHaveBeenLastCalledWith(TUNE);
  });

  it('from a frozen clock, while leaving a moving one alone', async () => {
    await tap();
    wallTime += 5000;
    contexts[0].currentTime += 5;
    await tap();
    expect(states()).toEqual(['running']);

    wallTime += 5000;
    speaker.play(DROP);
    await tap();
    expect(states()).toEqual(['closed', 'running']);
    expect(studios[0].play).not.toHaveBeenCalled();
  });

  it('from a failed import', async () => {
    vi.doMock(STUDIO, () => Promise.reject(new Error('Offline')));
    await tap();
    speaker.play(DROP);
    expect(studios).toEqual([]);

    serveStudio();
    await tap();
    expect(studios).toHaveLength(1);
  });
});

it('keeps the errors of the studio to itself', async () => {
  await tap();
  const { play, setTune, setVolumes, setAwake } = studios[0];
  for (const method of [play, setTune, setVolumes, setAwake]) {
    method.mockImplementation(() => {
      throw new Error('Broken');
    });
  }
  speaker.play(DROP);
  speaker.setTune(TUNE);
  speaker.setVolumes(MUTED);
  await settle();
  expect(states()).toEqual(['suspended']);
});
