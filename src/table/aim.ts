import { createStore, patch, type Store, type Watchable } from '../core/store';
import type { MatchController } from '../match/controller';
import type { Cell } from '../rules/grid';
import { type Move, playMove } from '../rules/move';
import { isLegal } from '../rules/position';

/** A plain tap is over sooner, and so never flashes a preview. */
const HOLD_SECONDS = 0.28;

export interface AimView {
  /** The latest tap on another seat's cell; a new object for each. */
  readonly refusal: { readonly cell: Cell } | null;
  /** The cell that a second tap will play, where taps have to be confirmed. */
  readonly selected: Cell | null;
  /** The move that is held or selected, played out in advance. */
  readonly preview: Move | null;
}

export type TapOutcome = 'ignored' | 'refused' | 'selected' | 'played';

const NO_AIM: AimView = { refusal: null, selected: null, preview: null };

/** What a person does on the way to a move: pointing, holding, selecting. */
export class Aim {
  private readonly store: Store<AimView> = createStore(NO_AIM);
  private pointedCell: Cell | null = null;
  private secondsPointed = 0;

  constructor(private readonly controller: MatchController) {
    let { position } = controller.match.get();
    controller.match.subscribe((match) => {
      if (match.position === position) return;
      position = match.position;
      this.pointedCell = null;
      patch(this.store, NO_AIM);
    });
  }

  get view(): Watchable<AimView> {
    return this.store;
  }

  /** The cell under the finger or the mouse. */
  get pointed(): Cell | null {
    return this.pointedCell;
  }

  get awaitsHold(): boolean {
    return this.pointedCell !== null && this.secondsPointed < HOLD_SECONDS;
  }

  point(cell: Cell | null): void {
    this.pointedCell = cell;
  }

  /** With `confirm`, the first tap on a cell only selects it. A refusal costs no turn. */
  tap(cell: Cell, confirm: boolean): TapOutcome {
    const { controller, store } = this;
    if (!controller.acceptsMoves) return 'ignored';
    if (!isLegal(controller.match.get().position, cell)) {
      patch(store, { refusal: { cell }, selected: null });
      return 'refused';
    }
    if (confirm && store.get().selected !== cell) {
      patch(store, { refusal: null, selected: cell });
      return 'selected';
    }
    controller.play(cell);
    return 'played';
  }

  advance(seconds: number): void {
    const { selected, preview } = this.store.get();
    const { position } = this.controller.match.get();
    this.secondsPointed = this.pointedCell === null ? 0 : this.secondsPointed + seconds;
    const cell = this.secondsPointed >= HOLD_SECONDS ? this.pointedCell : selected;
    if (cell === null || !this.controller.acceptsMoves || !isLegal(position, cell)) {
      if (preview) patch(this.store, { preview: null });
    } else if (preview?.cell !== cell) {
      patch(this.store, { preview: playMove(position, cell) });
    }
  }
}
