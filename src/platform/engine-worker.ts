import { chooseMove } from '../ai/choose-move';
import { Searchers } from '../ai/searchers';
import { defend } from '../learn/puzzles/defence';
import { prove } from '../learn/puzzles/proof';
import { analyse } from '../learn/review/analyse';
import type { Answer, Question } from './worker-messages';

const context = { searchers: new Searchers(), now: (): number => performance.now() };

function* answersTo(question: Question): Generator<Answer> {
  const { kind } = question;
  if (kind === 'move') {
    yield { kind, cell: chooseMove(context, question.position, question.order).cell, last: true };
  } else if (kind === 'proof') {
    yield { kind, proof: prove(question.position, question.most), last: true };
  } else if (kind === 'defence') {
    yield { kind, defence: defend(context, question.position, question.movesLeft), last: true };
  } else {
    for (const found of analyse(context.searchers, question.game, question.bookmark)) {
      yield { kind, found, last: found.turn === 0 };
    }
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  for (const answer of answersTo(data)) postMessage(answer);
});
