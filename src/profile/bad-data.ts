import { BadInput } from '../core/bad-input';

/** A backup, a saved game, or one of the stored values by its name. */
export type DataName =
  | 'backup'
  | 'game'
  | 'settings'
  | 'badges'
  | 'puzzles'
  | 'cafe'
  | 'boards'
  | 'reviews'
  | 'drills'
  | 'journey'
  | 'rating'
  | 'roster'
  | 'live'
  | 'runs';

/** Everything that can be wrong with stored data or a backup: each code, with its values. */
export type DataFault =
  | { readonly code: 'unreadable' | 'empty' | 'foreign' | 'cutShort' }
  | { readonly code: 'tooLarge'; readonly megabytes: number }
  | { readonly code: 'tooNew'; readonly what: DataName }
  | { readonly code: 'damaged'; readonly what: DataName; readonly field: string | null }
  /** `number` counts a backup's games from 1. */
  | { readonly code: 'inGame'; readonly number: number; readonly cause: BadInput };

/** Its `message` is for a developer. A player's words are made from `fault`. */
export class BadData extends BadInput {
  constructor(
    readonly fault: DataFault,
    message: string = fault.code,
  ) {
    super(message);
  }
}
