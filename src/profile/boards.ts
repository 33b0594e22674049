import * as v from 'valibot';
import { typedName } from '../match/player';
import { parseDraft } from '../rules/draft';
import { makeRuleSet, parseRuleSet, type RuleSet } from '../rules/rule-set';
import { mendingReader } from './mend';
import type { StoredValue } from './stored-value';

const VERSION = 1;
/** Of saved boards, and again of drafts. */
export const MOST_BOARDS = 100;

function entryReadBy(parse: (name: string) => RuleSet): v.GenericSchema<unknown, StoredBoard> {
  function reads(name: string): boolean {
    try {
      return makeRuleSet(parse(name)) === name;
    } catch {
      return false;
    }
  }
  return v.object({
    name: v.pipe(v.string(), v.transform(typedName)),
    rules: v.pipe(v.string(), v.check(reads)),
  });
}

/** Its name and rule set are all that tell it from another. */
export interface StoredBoard {
  readonly name: string;
  readonly rules: string;
}

/** The latest comes first in both lists. A draft need not be playable. */
export interface Boards {
  readonly version: typeof VERSION;
  readonly saved: readonly StoredBoard[];
  readonly drafts: readonly StoredBoard[];
}

export type Shelf = 'saved' | 'drafts';

const BoardsSchema = v.object({
  version: v.literal(VERSION),
  saved: v.array(entryReadBy(parseRuleSet)),
  drafts: v.array(entryReadBy(parseDraft)),
});

const NONE: Boards = { version: VERSION, saved: [], drafts: [] };

export const BOARDS: StoredValue<Boards> = {
  name: 'boards',
  initial: NONE,
  read: mendingReader<Boards>('boards', BoardsSchema, NONE),
  merge: (ours, theirs) => ({
    version: VERSION,
    saved: filledUp(ours.saved, theirs.saved),
    drafts: filledUp(ours.drafts, theirs.drafts),
  }),
};

export function isSameBoard(one: StoredBoard, other: StoredBoard | null): boolean {
  return one.name === other?.name && one.rules === other.rules;
}

export function holds(list: readonly StoredBoard[], board: StoredBoard): boolean {
  return list.some((it) => isSameBoard(it, board));
}

export function without(boards: Boards, shelf: Shelf, board: StoredBoard | null): Boards {
  return { ...boards, [shelf]: boards[shelf].filter((it) => !isSameBoard(it, board)) };
}

/** Null if the shelf is full: nothing is ever pushed off it. */
export function shelved(
  boards: Boards,
  shelf: Shelf,
  board: StoredBoard,
  replaced: StoredBoard | null = null,
): Boards | null {
  const others = without(without(boards, shelf, replaced), shelf, board)[shelf];
  const grows = others.length === boards[shelf].length;
  return grows && others.length >= MOST_BOARDS ? null : { ...boards, [shelf]: [board, ...others] };
}

/** How many of a backup's boards and drafts found no room in a merge. */
export function countLeftOut(merged: Boards, theirs: Boards): number {
  const missing = (shelf: Shelf): number =>
    theirs[shelf].filter((board) => !holds(merged[shelf], board)).length;
  return missing('saved') + missing('drafts');
}

function filledUp(ours: readonly StoredBoard[], theirs: readonly StoredBoard[]): StoredBoard[] {
  const all = [...ours];
  for (const board of theirs) if (all.length < MOST_BOARDS && !holds(all, board)) all.push(board);
  return all;
}
