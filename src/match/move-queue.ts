import { isOver } from '../rules/position';
import type { Move } from '../rules/move';
import type { Match } from './match';
import type { Presenter } from './presenter';

export interface Showing {
  readonly move: Move;
  /** What is on show once the move has played out. */
  readonly after: Match;
  /** `fresh` is a first showing; the others announce no result. */
  readonly manner: 'fresh' | 'again' | 'slow';
}

/** Moves that the rules have decided, waiting to be shown one after another. */
export class MoveQueue {
  private showings: Showing[] = [];

  constructor(
    private readonly presenter: Presenter,
    private readonly onShown: (after: Match) => void,
  ) {}

  get isEmpty(): boolean {
    return this.showings.length === 0;
  }

  add(showing: Showing): void {
    if (this.showings.push(showing) === 1) this.showFirst();
  }

  clear(): void {
    this.showings = [];
    this.presenter.interrupt();
  }

  private showFirst(): void {
    const [{ move, after, manner }] = this.showings;
    this.presenter.play(move, manner === 'slow' ? 'slow' : 'usual', () => {
      this.showings.shift();
      const more = !this.isEmpty;
      this.presenter.rest(after);
      if (manner === 'fresh' && isOver(after.position)) this.presenter.conclude(after);
      this.onShown(after);
      if (more) this.showFirst();
    });
  }
}
