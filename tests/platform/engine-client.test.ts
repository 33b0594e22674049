import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { EngineClient } from '../../src/platform/engine-client';
import type { Answer, Question } from '../../src/platform/worker-messages';
import { startPosition } from '../../src/rules/position';
import { PRESETS } from '../../src/rules/rule-set';

const SILENCE = 5000;
const AN_HOUR = 3_600_000;
const QUESTION: Question = {
  kind: 'move',
  position: startPosition(PRESETS.quick),
  order: { level: 'master', seed: 1 },
};
const LAST: Answer = { kind: 'move', cell: 7, last: true };
const PARTIAL: Answer = { ...LAST, last: false };

let workers: FakeWorker[];
/** How many of the next workers cannot be made. */
let refusals: number;

class FakeWorker {
  onmessage: ((event: { data: Answer }) => void) | null = null;
  onerror: ((event: Event) => void) | null = null;
  readonly questions: Question[] = [];
  ended = false;

  constructor() {
    if (refusals-- > 0) throw new Error('no worker for this page');
    workers.push(this);
  }

  postMessage(question: Question): void {
    this.questions.push(question);
  }

  terminate(): void {
    this.ended = true;
  }

  answer(data: Answer): void {
    this.onmessage?.({ data });
  }

  crash(): Event {
    const event = new Event('error', { cancelable: true });
    this.onerror?.(event);
    return event;
  }
}

function ask(client = new EngineClient()) {
  const listener = { onAnswer: vi.fn(), onFailure: vi.fn() };
  return { client, ...listener, cancel: client.ask(QUESTION, listener) };
}

const whichEnded = () => workers.map((worker) => worker.ended);

beforeEach(() => {
  workers = [];
  refusals = 0;
  vi.useFakeTimers();
  vi.stubGlobal('Worker', FakeWorker);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('a worker that answers', () => {
  it('is left in peace, and gets the next question too', () => {
    const { client, onAnswer, onFailure } = ask();
    workers[0].answer(LAST);
    vi.advanceTimersByTime(AN_HOUR);
    ask(client);
    expect(onAnswer.mock.calls).toEqual([[LAST]]);
    expect(onFailure).not.toHaveBeenCalled();
    expect(whichEnded()).toEqual([false]);
    expect(workers[0].questions).toEqual([QUESTION, QUESTION]);
  });

  it('has its time afresh after each part of a long answer', () => {
    const { onAnswer } = ask();
    for (let part = 0; part < 4; part++) {
      vi.advanceTimersByTime(SILENCE - 1);
      workers[0].answer(PARTIAL);
    }
    expect(onAnswer).toHaveBeenCalledTimes(4);
    expect(whichEnded()).toEqual([false]);
    vi.advanceTimersByTime(SILENCE);
    expect(whichEnded()).toEqual([true, false]);
  });

  it('is the only one kept, when two have worked at once', () => {
    ask(ask().client);
    for (const worker of workers) worker.answer(LAST);
    expect(whichEnded()).toEqual([true, false]);
  });
});

describe('the watchdog', () => {
  it('replaces a silent worker, asks again, and heeds only the new one', () => {
    const { onAnswer } = ask();
    vi.advanceTimersByTime(SILENCE);
    expect(whichEnded()).toEqual([true, false]);
    expect(workers[1].questions).toEqual([QUESTION]);
    workers[0].answer({ ...LAST, cell: 3 });
    workers[1].answer(LAST);
    expect(onAnswer.mock.calls).toEqual([[LAST]]);
  });

  it('waits longer for each of three workers, and then fails once', () => {
    const { onFailure } = ask();
    vi.advanceTimersByTime(SILENCE * (1 + 2 + 3) - 1);
    expect(onFailure).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    expect(onFailure).toHaveBeenCalledOnce();
    expect(whichEnded()).toEqual([true, true, true]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('replaces a crashed worker at once, and keeps its error from the page', () => {
    const { onFailure } = ask();
    expect(workers[0].crash().defaultPrevented).toBe(true);
    expect(whichEnded()).toEqual([true, false]);
    workers[1].crash();
    workers[2].crash();
    expect(onFailure).toHaveBeenCalledOnce();
  });

  it('does not ask an answered question again when the idle worker crashes', () => {
    ask();
    workers[0].answer(LAST);
    expect(workers[0].crash().defaultPrevented).toBe(true);
    expect(workers.flatMap((worker) => worker.questions)).toEqual([QUESTION]);
  });

  it('tries again when a worker cannot be made', () => {
    refusals = 2;
    const { onAnswer } = ask();
    vi.advanceTimersByTime(10);
    workers[0].answer(LAST);
    expect(onAnswer.mock.calls).toEqual([[LAST]]);
  });

  it('fails only after `ask` has returned, when none can be made', () => {
    refusals = Infinity;
    const { onFailure } = ask();
    expect(onFailure).not.toHaveBeenCalled();
    vi.runAllTimers();
    expect(onFailure).toHaveBeenCalledOnce();
  });
});

describe('cancelling', () => {
  it('ends the search, and nothing more is heard', () => {
    const { cancel, onAnswer, onFailure } = ask();
    cancel();
    workers[0].answer(LAST);
    vi.advanceTimersByTime(AN_HOUR);
    expect(whichEnded()).toEqual([true]);
    expect(onAnswer).not.toHaveBeenCalled();
    expect(onFailure).not.toHaveBeenCalled();
  });

  it('after the answer spares the worker, which has another question by then', () => {
    const { client, cancel } = ask();
    workers[0].answer(LAST);
    ask(client);
    cancel();
    expect(whichEnded()).toEqual([false]);
  });
});
