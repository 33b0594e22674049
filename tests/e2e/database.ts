/** Writes records straight into the app's database, which the page must have opened once. */
export function putRecords(page, records) {
  return page.evaluate(async (entries) => {
    const request = indexedDB.open('critical-mass');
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
