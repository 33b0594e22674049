import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CAT_IDS } from '../../src/core/cats';
import { readInvitation } from '../../src/live/codes';
import { recordOf, reopened } from '../../src/live/live-match';
import { clockMove, computerMove, rule } from '../../src/live/referee';
import { readReply } from '../../src/live/replies';
import { readRequest } from '../../src/live/requests';
import { newRoom } from '../../src/live/room';
import { openMatch } from '../../src/match/match';
import { LIVE_SEATS } from '../../src/profile/live-seats';
import { makeCell } from '../../src/rules/notation';
import { legalMoves } from '../../src/rules/position';
import { parseRuleSet } from '../../src/rules/rule-set';
import '../arbitraries';

const SOUND = [
  {
    type: 'create',
    v: 1,
    secret: 'a'.repeat(32),
    rules: '5x5',
    clock: 10,
    name: 'Ana',
    cat: 'nova',
  },
  { type: 'enter', v: 1, secret: 'a'.repeat(32), code: 'KPTRWZ', pass: 'BCDFGHJK', peek: true },
  { type: 'ask', id: 3, command: { type: 'move', step: 1, cell: 'a1' } },
  { type: 'emote', mood: 'joy' },
];

test('the readers take any text, and pass on nothing that the protocol does not name', () => {
  const bent = fc
    .tuple(fc.constantFrom(...SOUND), fc.nat(), fc.jsonValue())
    .map(([sound, at, value]) =>
      JSON.stringify({
        ...sound,
        [[...Object.keys(sound), '__proto__', 'extra'].at(at % 9) ?? 'more']: value,
      }),
    );
  const cut = fc
    .tuple(fc.constantFrom(...SOUND), fc.nat(90))
    .map(([it, at]) => JSON.stringify(it).slice(0, at));
  const kinds = new Set();
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), bent, cut), (text) => {
      const request = readRequest(text);
      const known = SOUND.find(({ type }) => type === request.type) ?? {
        type: '',
        reason: '',
        field: '',
      };
      kinds.add(request.reason ?? 'read');
      expect(Object.keys(known)).toEqual(expect.arrayContaining(Object.keys(request)));
      expect(readReply(text)).toBeNull();
    }),
    { numRuns: 3000 },
  );
  expect(kinds).toEqual(new Set(['read', 'invalid', 'version']));
});

test('no run of requests leaves a room that cannot be replayed, or seats a stranger', () => {
  const TYPES = [
    'join',
    'remove',
    'computer',
    'start',
    'resign',
    'draw',
    'takeback',
    'answer',
    'rematch',
    'tick',
  ];
  const requests = fc.record({
    type: fc.constantFrom(...TYPES, ...Array(6).fill('move'), 'join', 'start'),
    key: fc.constantFrom('a', 'b', 'c', 'd'),
    seat: fc.nat(3),
    level: fc.constantFrom(null, 'easy'),
    yes: fc.boolean(),
    cat: fc.constantFrom(...CAT_IDS),
    choice: fc.nat(),
  });
  let mostGames = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(2, 3),
      fc.array(requests, { minLength: 300, maxLength: 300 }),
      (seats, all) => {
        const rules = parseRuleSet(`3x3-p${seats}-t0-edge-keep`);
        let room = newRoom('KPTRWZ', 'a', rules, { name: '', cat: 'mochi', clock: 5 }, 0);
        let match = null;
        for (const [index, { key, choice, ...request }] of all.entries()) {
          const situation = { room, match, now: index * 1000, present: [true, false, false] };
          const { step, game } = room.open;
          const moves = match ? legalMoves(match.position) : [];
          const cell = moves[choice % moves.length] ?? 0;
          const ticked = () =>
            computerMove({ ...situation, room: clockMove(situation, () => 0) }, step, cell);
          const ruling =
            request.type === 'tick'
              ? ticked()
              : rule(situation, key, {
                  ...request,
                  name: '',
                  step,
                  game: game.number,
                  cell: makeCell(rules, cell),
                });
          if (typeof ruling === 'string' || ruling === room) continue;
          room = ruling;
          const record = room.open.game.number > 0 && recordOf(room.open, room.open.game, null);
          match = record ? reopened(record, match) : null;
          const keys = room.holders.flatMap((holder) => holder?.keys ?? []);
          const cats = room.open.game.players.flatMap((player) => player?.cat ?? []);
          expect([new Set(keys).size, new Set(cats).size, keys.includes('a')]).toEqual([
            keys.length,
            cats.length,
            true,
          ]);
          expect(match?.position).toEqual(record ? openMatch(record).position : undefined);
        }
        mostGames = Math.max(mostGames, room.open.game.number);
      },
    ),
    { numRuns: 60 },
  );
  expect(mostGames).toBeGreaterThan(2);
});

test.each([
  ['kpt rwz', { code: 'KPTRWZ' }],
  [' ＫＰＴ–ＲＷＺ.\r\n', { code: 'KPTRWZ' }],
  ['Come and play: https://cats.example/x/#/live/KPTRWZ, quick!', { code: 'KPTRWZ' }],
  ['https://cats.example/%23%2Flive%2Fkptrwz?pass=bcdfghjk', { code: 'KPTRWZ', pass: 'BCDFGHJK' }],
  ['KPT RWZ BCDF GHJK', { code: 'KPTRWZ', pass: 'BCDFGHJK' }],
  ['KPTRW', null],
  ['KPTRWZB', null],
  ['KITTEN', null],
  ['#/live', null],
  ['5x5-p2-t20-edge-spill b1 c1', null],
])('%j is the invitation %j', (text, invitation) => {
  expect(readInvitation(text)).toEqual(invitation);
});

test('a backup’s seat replaces a mere visit, and never a seat', () => {
  const seat = (secret, state) => ({
    version: 1,
    seats: [{ code: 'KPTRWZ', secret, state, visitedAt: 1, move: null }],
  });
  expect(LIVE_SEATS.merge(seat('here', 'unseated'), seat('there', 'begun'))).toEqual(
    seat('there', 'begun'),
  );
  expect(LIVE_SEATS.merge(seat('here', 'begun'), seat('there', 'begun'))).toEqual(
    seat('here', 'begun'),
  );
});
