import { type Game, makeMoves } from './game';
import { percentDecode, trimPunctuation } from './pasted-text';
import { makeRuleSet } from './rule-set';

/** The optional part of a link. The lists go by seat, and nothing in them has been checked. */
export interface LinkDetails {
  readonly id: string;
  readonly names: readonly string[];
  readonly cats: readonly string[];
  readonly levels: readonly string[];
  readonly reply: boolean;
}

export const NO_DETAILS: LinkDetails = { id: '', names: [], cats: [], levels: [], reply: false };

export interface FoundLink {
  /** The rule set and the moves, still unread. */
  readonly path: string;
  readonly details: LinkDetails;
}

const LINK = /(?:#|%(?:25)*23)(\/|%(?:25)*2f)g\1([^\s"<>\]]*)/i;
/** A link that has passed through redirectors is encoded once for each. */
const MOST_ENCODINGS = 3;

export function makeLink(game: Game, details: LinkDetails = NO_DETAILS): string {
  const lists = { names: details.names, cats: details.cats, levels: details.levels };
  const pairs = Object.entries(lists)
    .filter(([, list]) => list.some(Boolean))
    .map(([key, list]) => `${key}=${list.map(encode).join(',')}`);
  // These end in a letter or digit, which chat programs never cut off a link.
  if (details.id) pairs.push(`id=${encode(details.id)}`);
  if (details.reply) pairs.push('reply=1');
  const query = pairs.length > 0 ? `?${pairs.join('&')}` : '';
  return `#/g/${makeRuleSet(game.rules)}/${makeMoves(game, '')}${query}`;
}

export function findLink(text: string): FoundLink | null {
  const found = LINK.exec(text);
  if (!found) return null;
  let [, slash, link] = found;
  if (slash !== '/') link = link.split('&')[0];
  for (let round = 0; slash !== '/' && round < MOST_ENCODINGS; round++) {
    slash = percentDecode(slash);
    [link] = percentDecode(link).split(/\s/);
  }
  const [path, ...query] = trimPunctuation(link).split(/\?|%3f/i);
  return { path: percentDecode(path), details: parseDetails(query.join('?')) };
}

/** Also hides the punctuation that `encodeURIComponent` lets through, lest a reader trim it. */
function encode(text: string): string {
  const wellFormed = text.replace(/\p{Surrogate}/gu, '\ufffd');
  return encodeURIComponent(wellFormed).replace(
    /[!'()*._~-]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

function parseDetails(query: string): LinkDetails {
  const values = new Map<string, string>();
  for (const pair of query.split(/&(?:amp;)?/i)) {
    const [key, ...value] = pair.split('=');
    values.set(key.toLowerCase(), value.join('=').replaceAll('+', ' '));
  }
  const keywords = (key: string): string[] =>
    parseList(values.get(key)).map((word) => word.trim().toLowerCase());
  return {
    id: percentDecode(values.get('id') ?? '').toLowerCase(),
    names: parseList(values.get('names')),
    cats: keywords('cats'),
    levels: keywords('levels'),
    reply: values.get('reply') === '1',
  };
}

function parseList(value: string | undefined): string[] {
  if (!value) return [];
  // URLSearchParams encodes even the commas between items; we encode only those inside a name.
  return value.split(value.includes(',') ? ',' : /%2c/i).map(percentDecode);
}
