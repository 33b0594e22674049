import type { Opponent } from '../match/opponent';
import { randomSeed } from './stamp';
import type { MoveAnswer, MoveQuestion } from './worker-messages';

export function createWorkerOpponent(): Opponent {
  let idle: Worker | null = null;
  return {
    think(position, level, onMove) {
      const worker =
        idle ?? new Worker(new URL('./engine-worker.ts', import.meta.url), { type: 'module' });
      idle = null;
      worker.onmessage = ({ data }: MessageEvent<MoveAnswer>) => {
        idle = worker;
        onMove(data.cell);
      };
      worker.postMessage({ position, order: { level, seed: randomSeed() } } satisfies MoveQuestion);
      // A search cannot read messages, so the only way to stop it at once is to end its worker.
      return () => {
        if (idle !== worker) worker.terminate();
      };
    },
  };
}
