import { levelToMove } from '../match/match';
import { makeMove } from './play';
import type { Stage } from './stage';
import type { Thought } from './table';

/** An instant answer would land before the player has seen their own move. */
const LEAST_THINKING_SECONDS = 0.65;

/** Asks for a move once a computer is next and the board is still, and plays the answer. */
export function AISystem(stage: Stage): void {
  const { table } = stage;
  if (!table || table.cascade) return;
  const match = table.match.get();
  const level = levelToMove(match);
  if (!level) return;
  stage.moving = true;

  if (!table.thought) {
    const thought: Thought = { cancel: () => {}, seconds: 0, answer: null };
    thought.cancel = table.opponent.think(match.position, level, (cell) => (thought.answer = cell));
    table.thought = thought;
    return;
  }
  table.thought.seconds += stage.delta;
  const { answer, seconds } = table.thought;
  if (answer === null || seconds < LEAST_THINKING_SECONDS) return;
  makeMove(stage, table, answer);
}
