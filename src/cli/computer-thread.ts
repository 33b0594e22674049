import { parentPort } from 'node:worker_threads';
import { chooseMove } from '../ai/choose-move';
import { Searchers } from '../ai/searchers';
import type { Level } from '../core/levels';
import type { Position } from '../rules/position';

const context = { searchers: new Searchers(), now: (): number => performance.now() };

parentPort?.on('message', ({ position, level }: { position: Position; level: Level }) => {
  const seed = Math.floor(Math.random() * 2 ** 31);
  parentPort?.postMessage(chooseMove(context, position, { level, seed }).cell);
});
