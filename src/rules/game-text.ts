import { BadGame } from './faults';
import { type Game, makeMoves, replay } from './game';
import { findLink, type LinkDetails, NO_DETAILS } from './link';
import { percentDecode, tidy, trimPunctuation } from './pasted-text';
import { makeRuleSet, parseRuleSet, type RuleSet } from './rule-set';

export const MAX_TEXT_BYTES = 64 * 1024;

export interface SharedGame extends Game {
  readonly details: LinkDetails;
}

/** With whatever is joined on by a hyphen, so that a misspelt part is a fault of the rule set. */
const WHOLE_RULE_SET =
  /(?<!\d)\d+x\d+-p\d+-t\d+-(?:edge|flat)-(?:spill|keep)(?:-(?:hex|wrap|hold|own))*(?:-[a-z][a-z\d-]*)?/;
const BROKEN_RULE_SET = /(?<!\d)\d+x\d+-p\d[^ /]*/;
const WEB_ADDRESS = /https?:\/\/|\bwww\./;
const MOVE_NUMBER = /^\d+(?:\.+|\))/;

export function makeGameText(game: Game): string {
  return `${makeRuleSet(game.rules)} ${makeMoves(game, ' ')}`.trimEnd();
}

/** Reads game text or a link in any form that people paste. Throws BadGame. */
export function parseGameText(text: string): SharedGame {
  if (text.length > MAX_TEXT_BYTES || new TextEncoder().encode(text).length > MAX_TEXT_BYTES) {
    throw new BadGame('tooLong', {});
  }
  const link = findLink(text.replace(/\p{Cf}/gu, (mark) => (mark === '\u200d' ? mark : '')));
  const plain = tidy(link ? link.path : percentDecode(text));
  const found = WHOLE_RULE_SET.exec(plain) ?? BROKEN_RULE_SET.exec(plain);
  if (!found) throw new BadGame(link ? 'linkWithoutRules' : whyNoGame(plain), {});
  const rules = parseRuleSet(found[0]);
  const moves = plain.slice(found.index + found[0].length).replace(/^[/:]/, '');
  return { ...parseMoves(rules, moves), details: link?.details ?? NO_DETAILS };
}

function whyNoGame(plain: string): 'empty' | 'otherLink' | 'noGame' {
  if (plain.trim() === '') return 'empty';
  return WEB_ADDRESS.test(plain) ? 'otherLink' : 'noGame';
}

export function parseMoves(rules: RuleSet, text: string): Game {
  return replay(rules, moveNames(tidy(text)));
}

/** Yields whatever is no cell name as it stands, so that the fault can quote it. */
function* moveNames(text: string): Generator<string> {
  const words = text.split(/[ ,;]+/).map((word) => word.replace(MOVE_NUMBER, ''));
  for (const word of trimPunctuation(words.join(' ')).split(' ')) {
    for (const [name] of word.matchAll(/[a-z]\d+|.+/gs)) yield name;
  }
}
