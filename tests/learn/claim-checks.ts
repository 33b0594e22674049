// Reads a review's sentences as a player would, and holds each to the rules. It shares no code
// with the review.
import { gridOf } from '../../src/rules/grid';
import { playMove } from '../../src/rules/move';
import { makeCell } from '../../src/rules/notation';
import { legalMoves, NOBODY } from '../../src/rules/position';

/** Beyond this many positions a claim about every reply is checked on its line alone. */
const MOST_POSITIONS = 1500;

const held = ({ owners }, seat) => owners.filter((owner) => owner === seat).length;
const lacks = ({ rules, grains }, cell) => gridOf(rules).limit[cell] - grains[cell];
const touches = ({ rules }, a, b) => gridOf(rules).neighbours[a].includes(b);
const seatNamed = (name) => name.charCodeAt(0) - 'A'.charCodeAt(0);
const wonBy = ({ status }, seat, by) =>
  status.kind === 'won' && status.seat === seat && status.by === by;

/** The cells that a move takes from `victim`, or from anybody. */
function taken({ before, dropped, waves, seat }, victim) {
  const isVictim = (owner) => (victim === undefined ? owner !== NOBODY : owner === victim);
  const boards = [dropped, ...waves];
  const changesHands = (cell) =>
    waves.some(({ owners }, wave) => owners[cell] === seat && boards[wave].owners[cell] !== seat);
  return [...before.owners.keys()].filter(
    (cell) => before.owners[cell] !== seat && isVictim(before.owners[cell]) && changesHands(cell),
  );
}

/** Whether `seat` wins within `plies` whatever the other does. Undefined if that is too much work. */
export function forcesWin(position, seat, plies) {
  let left = MOST_POSITIONS;
  function wins(at, depth) {
    if (at.status.kind !== 'next') return at.status.kind === 'won' && at.status.seat === seat;
    if (depth === 0 || left < 0) return false;
    const next = (cell) => left-- >= 0 && wins(playMove(at, cell).after, depth - 1);
    return at.status.seat === seat ? legalMoves(at).some(next) : legalMoves(at).every(next);
  }
  const result = wins(position, plies);
  return left < 0 ? undefined : result;
}

function factsOf(position, line) {
  const moves = [];
  for (const cell of line) moves.push(playMove(moves.at(-1)?.after ?? position, cell));
  const name = (cell) => makeCell(position.rules, cell);
  const [first, last] = [moves[0], moves.at(-1)];
  const numbered = (number) => moves[number - position.played - 1];
  return {
    first,
    last,
    moves,
    numbered,
    me: first.seat,
    end: last.after,
    is: (move, cell, who) => name(move.cell) === cell && (!who || move.seat === seatNamed(who)),
    topples: (move) => move.waves.length > 0,
    /** "b4" or "3 cells". */
    are: (cells, words) =>
      words === (cells.length === 1 ? name(cells[0]) : `${cells.length} cells`),
    listed: (words) =>
      words.split(/, | and /).map((it) => position.owners.findIndex((_, at) => name(at) === it)),
    mostOfRivals: () =>
      Math.max(
        ...[...Array(position.rules.players).keys()].map((seat) =>
          seat === first.seat ? 0 : held(last.after, seat),
        ),
      ),
    mayForce: (seat) => {
      const { turns } = position.rules;
      const isCounted = last.after.status.by === 'count';
      // A wipe-out's line need not be the longest defence, so a little more is allowed.
      const plies = isCounted ? turns - first.after.played : moves.length + 5;
      return forcesWin(first.after, seat, plies) !== false;
    },
  };
}

/** Each sentence, with `@` for its first move, `<c>` for a cell, `<n>` a number, `<s>` a seat. */
const SENTENCES = {
  '@ lets <s> topple <c> and wipe <s> out at once': (f, rival, key, mover) => [
    f.moves.length === 2,
    f.is(f.last, key, rival) && f.topples(f.last),
    seatNamed(mover) === f.me && wonBy(f.end, seatNamed(rival), 'wipeout'),
  ],
  'After @, <s> can force a wipe-out: this line starts with <c>, and <c> ends it on move <n>': (
    f,
    rival,
    key,
    last,
    move,
  ) => [
    f.is(f.moves[1], key, rival) && f.is(f.last, last, rival),
    f.numbered(move) === f.last && wonBy(f.end, seatNamed(rival), 'wipeout'),
    f.mayForce(seatNamed(rival)),
  ],
  'After @, <s> can win the count: here <c> topples on move <n> and takes <cells>, and it ends <n> to <n>':
    (f, rival, key, move, cells, theirs, ours) => [
      f.is(f.numbered(move), key, rival) && f.are(taken(f.numbered(move)), cells),
      wonBy(f.end, seatNamed(rival), 'count'),
      held(f.end, seatNamed(rival)) === +theirs && held(f.end, f.me) === +ours,
      f.mayForce(seatNamed(rival)),
    ],
  'After @, the count goes to <s>, here with <n> cells to <s>’s <n>': (
    f,
    rival,
    theirs,
    mover,
    ours,
  ) => [
    wonBy(f.end, seatNamed(rival), 'count') && seatNamed(mover) === f.me,
    held(f.end, seatNamed(rival)) === +theirs && held(f.end, f.me) === +ours,
    f.mayForce(seatNamed(rival)),
  ],
  'After @, <s> can topple <c> and take <s>’s last (cell|\\d+ cells)': (
    f,
    rival,
    key,
    mover,
    cells,
  ) => [
    f.is(f.last, key, rival) && seatNamed(mover) === f.me,
    held(f.last.before, f.me) === (parseInt(cells) || 1) && held(f.end, f.me) === 0,
  ],
  '@ steals, but <s> answers with <c> and takes more back: <n> cells': (f, rival, key, count) => [
    f.is(f.last, key, rival) && taken(f.last, f.me).length === +count,
    taken(f.first).length > 0 && taken(f.first).length < +count,
  ],
  '@ feeds a cell next to <s>’s ready <c>, which topples and takes (it|it and one more|\\d+ cells in all)':
    (f, rival, key, what) => [
      f.is(f.last, key, rival) && touches(f.end, f.first.cell, f.last.cell),
      f.first.before.owners[f.last.cell] === f.last.seat &&
        lacks(f.first.before, f.last.cell) === 1,
      taken(f.last, f.me).includes(f.first.cell),
      taken(f.last, f.me).length === (parseInt(what) || (what === 'it' ? 1 : 2)),
    ],
  '@ leaves <s> free to topple <c> and take <cells> from <s>': (f, rival, key, cells, mover) => [
    f.is(f.last, key, rival) && seatNamed(mover) === f.me && f.are(taken(f.last, f.me), cells),
    f.moves.slice(1).every(({ seat }) => seat !== f.me),
  ],
  '@ races <s>’s <c> next door and loses: <c> topples first, on move <n>, and takes it': (
    f,
    rival,
    key,
    again,
    move,
  ) => [
    key === again && f.is(f.numbered(move), key, rival),
    f.first.before.owners[f.last.cell] === f.last.seat && touches(f.end, f.first.cell, f.last.cell),
    f.moves.find(f.topples) === f.numbered(move) && taken(f.last, f.me).includes(f.first.cell),
  ],
  'After @, <s> can make <c> ready and threaten <list>, which cannot topple first': (
    f,
    rival,
    key,
    cells,
  ) => [
    f.moves.length === 2 && f.is(f.last, key, rival) && lacks(f.end, f.last.cell) === 1,
    ...f
      .listed(cells)
      .map(
        (cell) =>
          f.end.owners[cell] === f.me &&
          touches(f.end, cell, f.last.cell) &&
          lacks(f.end, cell) > 1,
      ),
  ],
  '@ gives <s> time to prepare: in this line <c> topples on move <n> and takes <cells>': (
    f,
    rival,
    key,
    move,
    cells,
  ) => [
    f.is(f.numbered(move), key, rival) && seatNamed(rival) !== f.me,
    f.are(taken(f.numbered(move), f.me), cells),
  ],
  '@ spends a ready cell on a topple that takes nothing': (f) => [
    f.topples(f.first) && taken(f.first).length === 0,
  ],
  '@ takes every rival cell and wins on the spot': (f) => [wonBy(f.first.after, f.me, 'wipeout')],
  '@ wins the count by <n> to <n>': (f, ours, theirs) => [
    wonBy(f.first.after, f.me, 'count'),
    held(f.end, f.me) === +ours && f.mostOfRivals() === +theirs,
  ],
  '@ forces a wipe-out, which <c> completes on move <n> of this line': (f, last, move) => [
    f.is(f.last, last) && f.numbered(move) === f.last && wonBy(f.end, f.me, 'wipeout'),
    f.mayForce(f.me),
  ],
  '@ forces a win on the count, here by <n> to <n>': (f, ours, theirs) => [
    wonBy(f.end, f.me, 'count') && held(f.end, f.me) === +ours && f.mostOfRivals() === +theirs,
    f.mayForce(f.me),
  ],
  '@ leads to a draw in this line, with <n> cells? for <s>': (f, ours, mover) => [
    f.end.status.kind === 'draw' && f.end.status.seats.includes(f.me),
    seatNamed(mover) === f.me && held(f.end, f.me) === +ours,
  ],
  '@ keeps <s> in the game, with <n> cells? after move <n> of this line': (
    f,
    mover,
    ours,
    move,
  ) => [
    seatNamed(mover) === f.me && f.numbered(move) === f.last,
    +ours > 0 && held(f.end, f.me) === +ours,
  ],
  '@ topples, takes <cells> and knocks a cat out': (f, cells) => [
    f.are(taken(f.first), cells),
    taken(f.first).some((cell) => held(f.first.after, f.first.before.owners[cell]) === 0),
  ],
  '@ topples and takes <cells>': (f, cells) => [f.are(taken(f.first), cells)],
  '@ makes a ready cell that threatens <list>': (f, cells) => [
    f.moves.length === 1 && lacks(f.end, f.first.cell) === 1,
    ...f
      .listed(cells)
      .map(
        (cell) =>
          ![NOBODY, f.me].includes(f.end.owners[cell]) && touches(f.end, cell, f.first.cell),
      ),
  ],
  '@ prepares a steal: in this line <s> topples <c> on move <n> and takes <cells>': (
    f,
    mover,
    key,
    move,
    cells,
  ) => [
    seatNamed(mover) === f.me && f.is(f.numbered(move), key, mover),
    f.are(taken(f.numbered(move)), cells),
    f.numbered(move).waves.some(({ toppled }) => toppled.includes(f.first.cell)),
  ],
  '@ claims a cell that is ready after a single grain': (f) => [
    f.first.before.owners[f.first.cell] === NOBODY && lacks(f.first.before, f.first.cell) === 2,
  ],
  '@ topples and leaves <s> with <n> cells?': (f, mover, ours) => [
    f.topples(f.first) && held(f.first.after, seatNamed(mover)) === +ours,
  ],
  '@ claims a free cell, which gives <s> (a first one|\\d+ in all)': (f, mover, ours) => [
    f.first.before.owners[f.first.cell] === NOBODY && seatNamed(mover) === f.me,
    held(f.first.after, f.me) === (parseInt(ours) || 1),
  ],
  '@ builds that cell up to <n> grains? of <n>': (f, grains, limit) => [
    f.first.before.owners[f.first.cell] === f.me && f.first.after.grains[f.first.cell] === +grains,
    lacks(f.first.after, f.first.cell) === limit - grains,
  ],
};

export const PATTERNS = Object.keys(SENTENCES);

const CELL = '[a-z]\\d+';
const READERS = PATTERNS.map((pattern) => {
  const source = pattern
    .replace('@', `(${CELL})`)
    .replaceAll('<c>', `(${CELL})`)
    .replaceAll('<n>', '(\\d+)')
    .replaceAll('<s>', '([A-H])')
    .replace('<cells>', `(${CELL}|\\d+ cells)`)
    .replace('<list>', `(${CELL}(?:(?:, | and )${CELL})*)`);
  return { pattern, reader: new RegExp(`^${source}\\.$`) };
});

/** Returns the sentence's pattern, or throws if it is unknown, or if `line` does not bear it out. */
export function checkSentence(position, line, sentence) {
  const { pattern, reader } = READERS.find((it) => it.reader.test(sentence)) ?? {};
  if (!pattern) throw new Error(`no check for: ${sentence}`);
  const [, first, ...values] = reader.exec(sentence);
  const facts = factsOf(position, line);
  const truths = [facts.is(facts.first, first), ...SENTENCES[pattern](facts, ...values)];
  if (!truths.every(Boolean)) throw new Error(`untrue (${truths.join()}): ${sentence}`);
  return pattern;
}
