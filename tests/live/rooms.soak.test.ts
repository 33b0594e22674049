import { afterAll, describe, expect, test } from 'vitest';
import { CODE_LENGTH, randomLetters } from '../../src/live/codes';
import { newRoom, ROOM_MILLISECONDS } from '../../src/live/room';
import { PRESETS } from '../../src/rules/rule-set';
import { openEmbeddedStore } from '../../src/server/live/embedded-store';
import { openNatsStore } from '../../src/server/live/nats-store';
import { newFolder } from '../new-folder.mjs';
import { QUICK } from '../games';
import { serve } from './in-process';
import { startNats } from './nats.mjs';
import { agreed, create, enter, play, seated } from './phone';

const THREE = '4x4-p3-t0-edge-keep';
const nats = await startNats();
afterAll(nats.stop);

const roomAt = (now) =>
  newRoom(
    randomLetters(CODE_LENGTH, Math.random),
    'key',
    PRESETS.quick,
    { name: '', cat: 'mochi', clock: 0 },
    now,
  );

// With NATS, the players of each room are on two servers.
describe.each([
  ['embedded', 1, () => openEmbeddedStore(newFolder())],
  ['NATS', 2, () => openNatsStore([new URL(nats.urls[0])])],
])('with the %s store', (_, count, openStore) => {
  const servers = () =>
    Promise.all(Array.from({ length: count }, async () => serve(await openStore())));

  test('of the writes that race from one revision, exactly one is stored', async () => {
    const store = await openStore();
    const room = roomAt(Date.now());
    expect(await store.read(room.open.code)).toBeNull();
    const revision = await store.write(room, null);
    expect(await store.write(room, null)).toBeNull();
    const rivals = [1, 2, 3, 4].map((deadline) => ({ ...room, deadline }));
    const written = await Promise.all(rivals.map((it) => store.write(it, revision)));
    const winner = written.findIndex(Boolean);
    expect(written.filter(Boolean)).toHaveLength(1);
    expect(await store.read(room.open.code)).toEqual({
      room: rivals[winner],
      revision: written[winner],
    });
    await store.close();
  });

  test('a lobby fills, its host removes a guest and seats the computer, and a latecomer watches', async () => {
    const urls = await servers();
    const host = await create(urls[0], THREE);
    const { code } = host.news.room;
    const [pest, guest] = [await enter(urls.at(-1), code), await enter(urls.at(-1), code)];
    await pest.ask('join', { name: ' Pest\u202e ', cat: 'mochi' });
    await host
      .sees(({ room }) => room.game.players[1])
      .toMatchObject({ name: 'Pest', cat: 'biscuit' });
    expect([
      await pest.ask('start'),
      await pest.ask('remove', { seat: 0 }),
      await host.ask('start'),
    ]).toEqual(Array(3).fill('notAllowed'));

    await host.ask('remove', { seat: 1 });
    await pest.sees(({ seat, isRemoved }) => [seat, isRemoved]).toEqual([null, true]);
    expect(await pest.ask('join', { name: '', cat: 'nova' })).toBe('removed');
    await guest.ask('join', { name: 'Ana', cat: 'nova' });
    await host.ask('computer', { seat: 2, level: 'hard' });
    expect(await host.ask('start')).toBe('done');

    const late = await enter(urls[0], code);
    expect([
      await late.ask('join', { name: '', cat: 'nova' }),
      await late.ask('move', { cell: 'a1' }),
    ]).toEqual(['full', 'notAllowed']);
    await agreed([host, guest]);
    await play([host, guest], 'a1 b2');
    await late
      .sees(({ room, present, watchers }) => [room.game.moves, present, watchers])
      .toEqual(['a1 b2 d4', [true, true, false], 2]);
    const secrets = [host, guest].map(({ secret }) => secret);
    expect([pest, late, host, guest].flatMap(({ heard }) => heard).join()).not.toMatch(
      new RegExp([...secrets, 'keys', 'holders'].join('|')),
    );
  });

  test('a move counts once, in its turn, for the position that it was meant for', async () => {
    const [a, b] = await seated(await servers(), QUICK);
    const { step } = a.news.room;
    expect([await b.ask('move', { cell: 'a1' }), await a.ask('move', { cell: 'z9' })]).toEqual([
      'notYourTurn',
      'illegalMove',
    ]);
    const twice = [
      a.ask('move', { cell: 'c3' }),
      a.ask('move', { cell: 'c3' }),
      a.ask('move', { cell: 'c4' }),
    ];
    expect(await Promise.all(twice)).toEqual(['done', 'done', 'late']);
    await agreed([a, b]);
    expect(await b.ask('move', { cell: 'c3' })).toBe('illegalMove');
    await play([b, a], 'a1');
    expect(await a.ask('move', { step, cell: 'c3' })).toBe('done');
    expect(a.game.moves).toBe('c3 a1');
  });

  test('a takeback needs everyone, and a move that was taken back does not return', async () => {
    const phones = await seated(await servers(), THREE);
    const [a, b, c] = phones;
    const { step } = a.news.room;
    await play(phones, 'a1 b2');
    await a.ask('takeback');
    await b.ask('answer', { yes: false });
    expect(await c.ask('answer', { yes: true })).toBe('late');
    await a.ask('takeback');
    await b.ask('answer', { yes: true });
    expect(b.game.moves).toBe('a1 b2');
    await c.ask('answer', { yes: true });
    await agreed(phones);
    await a.ask('move', { step, cell: 'a1' });
    expect([a.game.moves, a.news.room.takeback]).toEqual(['', []]);
  });

  test('a draw, a resignation and rematches keep the score, and rotate the seats', async () => {
    const urls = await servers();
    const [a, b] = await seated(urls, QUICK);
    await play([a, b], 'a1');
    await a.ask('draw', { yes: true });
    await b.ask('draw', { yes: false });
    await b.ask('draw', { yes: true });
    expect(await b.ask('rematch')).toBe('notAllowed');
    await a.ask('draw', { yes: true });
    await a.ask('rematch');
    expect(a.game.number).toBe(1);
    await b.ask('rematch');
    await agreed([a, b]);
    expect([a.news.seat, b.news.seat, await a.ask('resign', { game: 1 })]).toEqual([1, 0, 'late']);

    await b.ask('resign');
    await Promise.all([a.ask('rematch'), b.ask('rematch')]);
    const { news } = await enter(urls[0], a.news.room.code, { secret: a.secret });
    expect(news).toMatchObject({
      seat: 0,
      room: { game: { number: 3, draws: 1, players: [{ name: 'Host', wins: 1 }, { wins: 0 }] } },
      past: [{ moves: 'a1' }, { resigned: [0] }],
    });
  });

  test('the computer stands in only for somebody who has gone, who can have the seat back', async () => {
    const urls = await servers();
    const [a, b] = await seated(urls, QUICK);
    await play([a, b], 'a1');
    await a.sees(({ present }) => present).toEqual([true, true]);
    expect(await a.ask('computer', { seat: 1, level: 'easy' })).toBe('notAllowed');
    const peeking = await enter(urls.at(-1), a.news.room.code, { secret: b.secret, peek: true });
    b.close();
    await a.sees(({ present }) => present).toEqual([true, false]);
    await a.ask('computer', { seat: 1, level: 'easy' });
    await peeking.sees(({ room }) => room.game.moves).toBe('a1 e5');
    expect(await a.ask('computer', { seat: 1, level: null })).toBe('notAllowed');
    await peeking.ask('computer', { seat: 1, level: null });
    await agreed([a, peeking]);
    await play([a, peeking], 'c3 e5');
  });

  test('a pass carries a seat to one other device, and a face reaches everyone', async () => {
    const urls = await servers();
    const [a, b] = await seated(urls, QUICK);
    const { code } = a.news.room;
    await b.ask('pass', { pass: 'BCDFGHJK' });
    expect((await enter(urls[0], code, { pass: 'BCDFGHJL' })).view.refusal).toBe('badPass');
    const other = await enter(urls[0], code, { pass: 'BCDFGHJK' });
    expect((await enter(urls[0], code, { pass: 'BCDFGHJK' })).view.refusal).toBe('badPass');
    await play([a, other], 'a1 e5');
    other.session.send({ type: 'emote', mood: 'smug' });
    await b.sees(() => b.view.emote).toMatchObject({ seat: 1, mood: 'smug' });
  });

  test('the server’s clock moves once for a player whose time is up', async () => {
    const [a, b] = await seated(await servers(), QUICK, 5);
    expect(a.news.millisecondsLeft).toBeLessThanOrEqual(5000);
    await b.sees(({ room }) => room.timedOut).toBe(true);
    expect([b.game.moves.split(' ').length, await a.ask('move', { step: 1, cell: 'a1' })]).toEqual([
      1,
      'late',
    ]);
  });
});

test('the embedded store keeps a room for thirty days after its last change', async () => {
  const [folder, room] = [newFolder(), roomAt(0)];
  const readAt = async (now) => {
    const store = await openEmbeddedStore(folder, () => now);
    if (now === 0) await store.write(room, null);
    return store.read(room.open.code).finally(() => store.close());
  };
  await readAt(0);
  expect((await readAt(ROOM_MILLISECONDS - 1)).room).toEqual(room);
  expect([await readAt(ROOM_MILLISECONDS), await readAt(1)]).toEqual([null, null]);
});
