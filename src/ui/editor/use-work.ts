import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { NamedBoard } from '../../editor/board-link';
import { done, type History, historyFrom, redone, undone } from '../../editor/history';
import { BOARDS, holds, shelved, type StoredBoard, without } from '../../profile/boards';
import { makeRuleSet, type RuleSet } from '../../rules/rule-set';
import { useStore } from '../hooks';
import { useServices } from '../services';
import { editorRoute } from './routes';

/** Why something was not stored. */
export type Refusal = 'full' | 'failed';

export interface Work extends NamedBoard {
  readonly history: History<RuleSet>;
  readonly isSaved: boolean;
  /** Why the latest change is in no draft. */
  readonly unkept: Refusal | null;
  readonly edit: (rules: RuleSet) => void;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly save: (name: string, replaced: StoredBoard | null) => Refusal | null;
  /** Follows a change of name that has been stored already. */
  readonly rename: (name: string) => void;
}

export function toStored({ name, rules }: NamedBoard): StoredBoard {
  return { name, rules: makeRuleSet(rules) };
}

/**
 * The board in hand. Each change goes at once into its draft, and through `onRoute` into the
 * address, so that a reload or Back finds it as it was.
 */
export function useWork(opened: NamedBoard, onRoute: (route: string) => void): Work {
  const store = useServices().storeOf(BOARDS);
  const { saved, drafts } = useStore(store);
  const [state, setState] = useState({ name: opened.name, history: historyFrom(opened.rules) });
  const [unkept, setUnkept] = useState<Refusal | null>(null);
  // Two changes can come before the next render.
  const latest = useRef(state);
  const [wasDraft] = useState(() => holds(store.get().drafts, toStored(opened)));
  /** The entry that the next change replaces. */
  const draft = useRef(wasDraft ? toStored(opened) : null);

  function show(name: string, history: History<RuleSet>): void {
    latest.current = { name, history };
    setState(latest.current);
    onRoute(editorRoute(history.present, name));
  }

  function keepDraft(): void {
    const { name, history } = latest.current;
    const board = toStored({ name, rules: history.present });
    const others = without(store.get(), 'drafts', draft.current);
    // Passing through the very shape of another draft must not carry that one off.
    const isElsewhere = holds(others.saved, board) || holds(others.drafts, board);
    const needsDraft = !isElsewhere && (wasDraft || history.past.length > 0);
    const boards = needsDraft ? shelved(others, 'drafts', board) : others;
    draft.current = needsDraft ? board : null;
    if (boards) setUnkept(store.keep(boards) ? null : 'failed');
    else setUnkept('full');
  }

  // As soon as the player has made room.
  useLayoutEffect(() => {
    if (unkept === 'full') keepDraft();
  }, [drafts.length]);

  function travel(history: History<RuleSet>): void {
    if (history === latest.current.history) return;
    show(latest.current.name, history);
    keepDraft();
  }

  function edit(rules: RuleSet): void {
    const { history } = latest.current;
    if (makeRuleSet(rules) !== makeRuleSet(history.present)) travel(done(history, rules));
  }

  function rename(name: string): void {
    draft.current &&= { ...draft.current, name };
    show(name, latest.current.history);
  }

  function save(name: string, replaced: StoredBoard | null): Refusal | null {
    const before = store.get();
    const board = toStored({ name, rules: latest.current.history.present });
    const boards = shelved(without(before, 'drafts', draft.current), 'saved', board, replaced);
    if (!boards) return 'full';
    if (!store.keep(boards)) {
      // Or it would be listed as saved.
      store.set(before);
      return 'failed';
    }
    draft.current = null;
    setUnkept(null);
    rename(name);
    return null;
  }

  const board = { name: state.name, rules: state.history.present };
  return {
    ...board,
    history: state.history,
    isSaved: holds(saved, toStored(board)),
    unkept,
    edit,
    undo: () => travel(undone(latest.current.history)),
    redo: () => travel(redone(latest.current.history)),
    save,
    rename,
  };
}
