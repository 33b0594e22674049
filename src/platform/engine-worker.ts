import { chooseMove } from '../ai/choose-move';
import type { MoveAnswer, MoveQuestion } from './worker-messages';

addEventListener('message', ({ data }: MessageEvent<MoveQuestion>) => {
  const { cell } = chooseMove(data.position, data.order, () => performance.now());
  postMessage({ cell } satisfies MoveAnswer);
});
