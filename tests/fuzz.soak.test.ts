// Whatever our readers are given, they return a result or name a fault. Game text and links are
// fuzzed in tests/rules/game-text.test.ts.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EngineSession } from '../src/cli/engine-session';
import { BadInput } from '../src/core/bad-input';
import { STORED_VALUES, readBackup } from '../src/profile/backup';
import { loadMatch, readSavedGame, saveMatch } from '../src/profile/saved-game';
import { loadSetup } from '../src/profile/saved-setup';
import './arbitraries';
import backup from './fixtures/backup-complete.json';
import savedGame from './fixtures/saved-game-v1.json';
import { QUICK, matchOf } from './games';

const RUNS = { numRuns: 600 };

async function outcomeOf(read) {
  try {
    await read();
    return 'fine';
  } catch (error) {
    return error instanceof BadInput && error.message.length < 300 ? 'fine' : error;
  }
}

function pathsIn(value) {
  const entries = typeof value === 'object' && value ? Object.entries(value) : [];
  return [[], ...entries.flatMap(([key, inner]) => pathsIn(inner).map((path) => [key, ...path]))];
}

/** `sound` with one value, anywhere inside it, swapped for something else. */
function damaged(sound) {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(-1, 9, 1e308, 'a1 a1', '__proto__', QUICK),
  );
  return fc.tuple(fc.constantFrom(...pathsIn(sound)), junk).map(([path, value]) => {
    const holder = { root: structuredClone(sound) };
    const keys = ['root', ...path];
    keys.slice(0, -1).reduce((inner, key) => inner[key], holder)[keys.at(-1)] = value;
    return holder.root;
  });
}

test('saves', async () => {
  await fc.assert(
    fc.asyncProperty(damaged(savedGame), async (data) => {
      expect(await outcomeOf(() => loadMatch(readSavedGame(data)))).toBe('fine');
    }),
    RUNS,
  );
});

test('settings, badges and progress', async () => {
  const cases = fc
    .constantFrom(...STORED_VALUES)
    .chain((stored) => damaged(backup.kept[stored.name]).map((data) => [stored, data]));
  await fc.assert(
    fc.asyncProperty(cases, async ([stored, data]) => {
      const use = () =>
        loadSetup(stored.merge(stored.initial, stored.read(data)).customSetup ?? null);
      expect(await outcomeOf(use)).toBe('fine');
    }),
    RUNS,
  );
});

test('backups', async () => {
  const text = JSON.stringify(backup);
  const files = fc.oneof(
    damaged(backup).map((data) => Buffer.from(JSON.stringify(data))),
    fc.nat(text.length).map((length) => Buffer.from(text).subarray(0, length)),
    fc.uint8Array(),
  );
  await fc.assert(
    fc.asyncProperty(files, async (bytes) => {
      expect(await outcomeOf(() => readBackup(bytes, () => {}))).toBe('fine');
    }),
    RUNS,
  );
});

test('a link that opens can also be saved and read back', async () => {
  const pieces = fc.constantFrom(
    'id=',
    'names=',
    'cats=',
    'levels=',
    'reply=1',
    '&',
    ',',
    '%',
    '%00',
    'hard',
    'nova',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(pieces, fc.string({ unit: 'binary' }))), async (parts) => {
      let match = null;
      expect(await outcomeOf(() => (match = matchOf(`#/g/${QUICK}/c3?${parts.join('')}`)))).toBe(
        'fine',
      );
      expect(() => match && loadMatch(readSavedGame(saveMatch(match, 0)))).not.toThrow();
    }),
    RUNS,
  );
});

test('engine commands get one answer each, and a refused one changes nothing', () => {
  const words = fc.constantFrom(
    'level',
    'hard',
    'depth',
    'movetime',
    'seed',
    '0',
    '2',
    '-1',
    '99',
    'a1',
    'b1',
    '3x3-p3-t4-flat-keep',
  );
  const commands = fc.constantFrom(
    'rules',
    'position',
    'show',
    'perft',
    'go',
    'constructor',
    '\u0000',
  );
  const lines = fc.tuple(
    commands,
    fc.array(fc.oneof({ arbitrary: words, weight: 5 }, fc.stringMatching(/^\D{0,4}$/)), {
      maxLength: 3,
    }),
  );
  let ticks = 0;
  const session = new EngineSession(
    () => (ticks += 400),
    () => 1,
  );
  fc.assert(
    fc.property(lines, ([command, rest]) => {
      const before = session.answer('show');
      const answer = session
        .answer([command, ...rest].join(' '))
        .filter((line) => !line.startsWith('info '));
      expect(answer).toEqual([expect.stringMatching(/^[^\r\n]+$/)]);
      expect(answer[0] === 'ok' ? before : session.answer('show')).toEqual(before);
    }),
    RUNS,
  );
});
