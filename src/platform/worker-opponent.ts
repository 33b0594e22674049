import { mediumMove } from '../ai/medium';
import type { Opponent } from '../match/opponent';
import type { EngineClient } from './engine-client';
import type { Notices } from './notices';
import { randomSeed } from './stamp';

export function createWorkerOpponent(engine: EngineClient, notices: Notices): Opponent {
  return {
    think: (position, level, onMove, movetime, rating) =>
      engine.ask(
        { kind: 'move', position, order: { level, rating, movetime, seed: randomSeed() } },
        {
          onAnswer: (answer) => answer.kind === 'move' && onMove(answer.cell),
          onFailure() {
            // The three rules need no search, so the game can go on without freezing the page.
            notices.tell('noEngine');
            onMove(mediumMove(position, Math.random));
          },
        },
      ),
  };
}
