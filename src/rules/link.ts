import { type Game, makeMoves } from './game';
import { percentDecode, trimPunctuation } from './pasted-text';
import { makeRuleSet } from './rule-set';

/** The optional part of a link. The lists go by seat, and nothing in them has been checked. */
export interface LinkDetails {
  readonly id: string;
  readonly names: readonly string[];
  readonly cats: readonly string[];
  readonly levels: readonly string[];
  /** A release that knows no ratings plays the seat's level instead. */
  readonly ratings: readonly string[];
  /** The series before this game: each seat's wins, and the draws. */
  readonly wins: readonly number[];
  readonly draws: number;
  /** Seats, by their letters run together. */
  readonly resigned: string;
  readonly drawOffers: string;
  readonly undo: boolean;
  /** Unless a link says otherwise, there are hints only where there is no `reply`. */
  readonly hints: boolean;
  readonly reply: boolean;
}

export const NO_DETAILS: LinkDetails = {
  id: '',
  names: [],
  cats: [],
  levels: [],
  ratings: [],
  wins: [],
  draws: 0,
  resigned: '',
  drawOffers: '',
  undo: true,
  hints: true,
  reply: false,
};

export interface FoundLink {
  /** The rule set and the moves, still unread. */
  readonly path: string;
  readonly details: LinkDetails;
}

/** It ends at white space, or where another link has been pasted straight after it. */
const LINK = /(?:#|%(?:25)*23)(\/|%(?:25)*2f)g\1((?:(?!https?:\/\/|#\/g\/)[^\s"<>\]])*)/gi;
/** A sentence may go on from a link with no space, as Chinese and Japanese ones do. */
const SENTENCE_GOES_ON = /[,\u3001\u3002\uff01\uff0c\uff1a\uff1b\uff1f].*/s;
/** A link that has passed through redirectors is encoded once for each. */
const MOST_ENCODINGS = 3;

export function makeLink(game: Game, given: Partial<LinkDetails> = {}): string {
  const details = { ...NO_DETAILS, hints: !given.reply, ...given };
  const { names, cats, levels, ratings } = details;
  const pairs = Object.entries({ names, cats, levels, ratings })
    .filter(([, list]) => list.some(Boolean))
    .map(([key, list]) => `${key}=${list.map(encode).join(',')}`);
  if (details.wins.some(Boolean)) pairs.push(`wins=${details.wins.join(',')}`);
  if (details.draws) pairs.push(`draws=${details.draws}`);
  if (details.resigned) pairs.push(`resigned=${details.resigned}`);
  if (details.drawOffers) pairs.push(`offer=${details.drawOffers}`);
  if (!details.undo) pairs.push('undo=0');
  if (details.hints === details.reply) pairs.push(`hints=${Number(details.hints)}`);
  // These end in a letter or digit, which chat programs never cut off a link.
  if (details.id) pairs.push(`id=${encode(details.id)}`);
  if (details.reply) pairs.push('reply=1');
  const query = pairs.length > 0 ? `?${pairs.join('&')}` : '';
  return `#/g/${makeRuleSet(game.rules)}/${makeMoves(game, '')}${query}`;
}

/** The first link in the text, or a later one of the same game that has gone further. */
export function findLink(text: string): FoundLink | null {
  const links = [...text.matchAll(LINK)].map(readLink);
  return links.length === 0
    ? null
    : links.reduce((best, next) => (isFurther(next, best) ? next : best));
}

function isFurther(link: FoundLink, than: FoundLink): boolean {
  const { id } = link.details;
  const sameGame = id === than.details.id && (id !== '' || link.path.startsWith(than.path));
  const decisions = ({ details }: FoundLink): number =>
    (details.resigned + details.drawOffers).length;
  return sameGame && (link.path.length - than.path.length || decisions(link) - decisions(than)) > 0;
}

function readLink(found: RegExpMatchArray): FoundLink {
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
  const word = (key: string): string =>
    percentDecode(values.get(key) ?? '')
      .replace(SENTENCE_GOES_ON, '')
      .toLowerCase();
  const flag = (key: string, usual: boolean): boolean =>
    word(key) === '' ? usual : /^1(?!\d)/.test(word(key));
  const reply = flag('reply', false);
  return {
    id: word('id'),
    names: parseList(values.get('names')),
    cats: keywords('cats'),
    levels: keywords('levels'),
    ratings: keywords('ratings'),
    wins: keywords('wins').map(countIn),
    draws: countIn(word('draws')),
    resigned: word('resigned'),
    drawOffers: word('offer'),
    undo: flag('undo', true),
    hints: flag('hints', !reply),
    reply,
  };
}

function countIn(text: string): number {
  return /^\d{1,6}$/.test(text) ? Number(text) : 0;
}

function parseList(value: string | undefined): string[] {
  if (!value) return [];
  // URLSearchParams encodes even the commas between items; we encode only those inside a name.
  return value.split(value.includes(',') ? ',' : /%2c/i).map(percentDecode);
}
