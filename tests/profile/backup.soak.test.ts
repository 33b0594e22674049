import { expect, test } from 'vitest';
import { makeBackup, readBackup } from '../../src/profile/backup';
import DATA from '../fixtures/backup-v1.json';

test('45,000 games make a file that is read back whole', async () => {
  const games = Array.from({ length: 45_000 }, (_, index) => ({
    ...DATA.games[1],
    id: `a-game-with-a-long-id-${index}`.padEnd(80, '.'),
  }));
  const json = makeBackup({ games, values: new Map() });
  expect(json.length).toBeGreaterThan(20_000_000);
  expect((await readBackup(Buffer.from(json), () => {})).games).toHaveLength(games.length);
});
