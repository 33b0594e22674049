import type { MoveOrder } from '../ai/choose-move';
import type { Defence } from '../learn/puzzles/defence';
import type { Proof } from '../learn/puzzles/proof';
import type { Bookmark } from '../learn/review/analyse';
import type { Game } from '../rules/game';
import type { Cell } from '../rules/grid';
import type { Position } from '../rules/position';

export type Question =
  | { readonly kind: 'move'; readonly position: Position; readonly order: MoveOrder }
  | { readonly kind: 'proof'; readonly position: Position; readonly most: number }
  | { readonly kind: 'defence'; readonly position: Position; readonly movesLeft: number }
  | { readonly kind: 'analysis'; readonly game: Game; readonly bookmark: Bookmark | null };

/** `last` frees the worker for the next question. */
export type Answer = { readonly last: boolean } & (
  | { readonly kind: 'move'; readonly cell: Cell }
  | { readonly kind: 'proof'; readonly proof: Proof }
  | { readonly kind: 'defence'; readonly defence: Defence }
  | { readonly kind: 'analysis'; readonly found: Bookmark }
);
