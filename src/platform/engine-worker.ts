import { chooseMove } from '../ai/choose-move';
import { Searchers } from '../ai/searchers';
import type { Answer, Question } from './worker-messages';

const mind = { searchers: new Searchers(), now: (): number => performance.now() };

function answer(message: Answer): void {
  postMessage(message);
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  answer({ kind: 'move', cell: chooseMove(mind, data.position, data.order).cell, last: true });
});
