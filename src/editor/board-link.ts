import { typedName } from '../match/player';
import { parseDraft } from '../rules/draft';
import { percentDecode, tidy, trimPunctuation } from '../rules/pasted-text';
import type { RuleSet } from '../rules/rule-set';
import { type Change, CHANGES } from './from-position';

export interface NamedBoard {
  readonly name: string;
  readonly rules: RuleSet;
}

export interface LinkedBoard extends NamedBoard {
  /** What was changed to make this board of a game's position. */
  readonly changes: readonly Change[];
}

const LINK = /(?:#|%23)(\/|%2f)editor(?:\/|%2f)([^\s"<>\]]+)/i;
/** Mail breaks a long map over lines, which then hold nothing but its symbols. */
const BREAK_IN_MAP = /\r?\n[> \t]*(?=[ox\da-h]+(?:\?|[ \t]*$))/gm;

/** The board in a link, or in a message with one in it. Null if there is none. Throws BadGame. */
export function readBoardLink(text: string): LinkedBoard | null {
  try {
    return readWhole(text);
  } catch {
    return readWhole(text.replace(BREAK_IN_MAP, ''));
  }
}

function readWhole(text: string): LinkedBoard | null {
  const found = LINK.exec(text);
  if (!found) return null;
  const [, slash, rest] = found;
  // A redirector encodes the whole link once more, and puts its own keys after it.
  const link = slash === '/' ? rest : percentDecode(rest.split('&')[0]);
  const [path, ...query] = trimPunctuation(link).split('?');
  const pairs = query.join('?').split('&');
  const valueOf = (key: string): string => {
    const value = pairs.find((pair) => pair.startsWith(`${key}=`))?.slice(key.length + 1) ?? '';
    return percentDecode(value.replaceAll('+', ' '));
  };
  return {
    rules: parseDraft(trimPunctuation(tidy(percentDecode(path)))),
    name: typedName(valueOf('name')),
    changes: CHANGES.filter((change) => valueOf('changed').split(',').includes(change)),
  };
}
