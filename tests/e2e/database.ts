import savedGame from '../fixtures/saved-game-v2.json' with { type: 'json' };

/** Writes records straight into the app's database, which is made if the app has not yet done so. */
export function putRecords(page, records) {
  return page.evaluate(async (entries) => {
    const request = indexedDB.open('critical-mass');
    request.onupgradeneeded = () => {
      request.result.createObjectStore('games').createIndex('byList', ['list', 'updatedAt']);
      request.result.createObjectStore('damaged', { autoIncrement: true });
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('games', 'readwrite');
    for (const record of JSON.parse(entries))
      transaction.objectStore('games').put(record, record.id);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, JSON.stringify(records));
}

export function readRecords(page, store) {
  return page.evaluate(async (name) => {
    const request = indexedDB.open('critical-mass');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const all = request.result.transaction(name).objectStore(name).getAll();
    return new Promise((resolve) => (all.onsuccess = () => resolve(all.result)));
  }, store);
}

/** Finished games, of which the oldest is Player 0's. */
export function finishedGames(template, count) {
  return Array.from({ length: count }, (_, index) => ({
    ...template,
    id: `game-${index}`,
    players: template.players.with(0, { ...template.players[0], name: `Player ${index}` }),
    moves: 'a1 b1 a1',
    undone: '',
    status: 'won a',
    list: 'finished',
    updatedAt: template.updatedAt + index,
  }));
}

/** Puts a record where the app sets damaged ones aside. */
export function putDamaged(page, record) {
  return page.evaluate(async (text) => {
    const request = indexedDB.open('critical-mass');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('damaged', 'readwrite');
    const entry = JSON.parse(text);
    transaction.objectStore('damaged').add({ id: entry.id, record: entry });
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, JSON.stringify(record));
}

/** Opens the app once, and stores `records` in its database. */
export async function startWith(player, records) {
  await player.open();
  await player.sees('New here?');
  await putRecords(player.page, records);
}

/** From the next page on, every transaction throws until `mendDatabase` is called. */
export function breakDatabase(page) {
  return page.addInitScript(() => {
    const { transaction } = Object.getOwnPropertyDescriptors(IDBDatabase.prototype);
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('lost', 'UnknownError');
    };
    window.mendDatabase = () => (IDBDatabase.prototype.transaction = transaction.value);
  });
}

/** From the next page on, the database is not heard to open until `releaseDatabase` is called. */
export function holdDatabase(page) {
  return page.addInitScript(() => {
    const released = new Promise((resolve) => (window.releaseDatabase = resolve));
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...name) => {
      const request = open(...name);
      const hold = (event) => {
        event.stopImmediatePropagation();
        void released.then(() => request.dispatchEvent(new Event('success')));
      };
      request.addEventListener('success', hold, { once: true });
      return request;
    };
  });
}

/** Opens a Quick game that began on this device, so that it counts. One more a1 wins it. */
export async function openNearWinAgainst(player, level, cat) {
  const [you, rival] = savedGame.players;
  await player.open('#/history');
  await player.sees('Finish a game and it will be kept');
  await putRecords(player.page, [
    {
      ...savedGame,
      moves: 'a1 b1',
      players: [
        { ...you, cat: 'mochi', name: '', wins: 0 },
        { ...rival, cat, level, wins: 0 },
      ],
      status: 'next a',
      list: 'playing',
      draws: 0,
      clock: 0,
      rotation: 0,
      usedUndo: false,
      allowsUndo: true,
      allowsHints: true,
      ownSeat: null,
      sentMoves: 0,
      unsent: false,
      resigned: [],
    },
  ]);
  await player.open(`#/play/${savedGame.id}`);
}
