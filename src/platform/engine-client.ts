import type { Cancel } from '../match/opponent';
import type { Answer, Question } from './worker-messages';

/** A worker can also die without a word. No job is silent for nearly this long. */
const SILENCE_MILLISECONDS = 5000;
const MOST_ATTEMPTS = 3;

export interface Listener {
  readonly onAnswer: (answer: Answer) => void;
  /** No worker would run, even after restarts. */
  readonly onFailure: () => void;
}

/** The page's end of the worker. It restarts a worker that dies, and asks the question again. */
export class EngineClient {
  private idle: Worker | null = null;

  ask(question: Question, { onAnswer, onFailure }: Listener): Cancel {
    let busy: Worker | null = null;
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    let attempts = 0;

    // A search cannot read messages, so the only way to stop it at once is to end its worker.
    const cancel = (): void => {
      clearTimeout(watchdog);
      if (!busy) return;
      busy.onmessage = null;
      busy.onerror = null;
      busy.terminate();
      busy = null;
    };

    const watch = (): void => {
      clearTimeout(watchdog);
      watchdog = setTimeout(start, SILENCE_MILLISECONDS * attempts);
    };

    const hear = ({ data }: MessageEvent<Answer>): void => {
      if (data.last) {
        clearTimeout(watchdog);
        this.keep(busy);
        busy = null;
      } else {
        watch();
      }
      onAnswer(data);
    };

    const start = (): void => {
      cancel();
      if (++attempts > MOST_ATTEMPTS) return onFailure();
      try {
        busy =
          this.idle ??
          new Worker(new URL('./engine-worker.ts', import.meta.url), { type: 'module' });
      } catch {
        watchdog = setTimeout(start);
        return;
      }
      this.idle = null;
      busy.onmessage = hear;
      busy.onerror = (event) => {
        event.preventDefault();
        start();
      };
      busy.postMessage(question);
      watch();
    };

    start();
    return cancel;
  }

  /** A warm worker searches faster, but one is all that the memory budget allows. */
  private keep(worker: Worker | null): void {
    this.idle?.terminate();
    this.idle = worker;
    if (worker) worker.onerror = (event) => event.preventDefault();
  }
}
