import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';

// What each folder of src/ may import besides itself and `core`; see docs/architecture.md.
const PURE = {
  core: [],
  rules: [],
  ai: ['rules'],
  match: ['rules'],
  learn: ['rules', 'ai', 'match'],
  live: ['rules', 'match'],
  profile: ['rules', 'match'],
  art: [],
  engine: ['art'],
  board: ['rules', 'art', 'engine'],
  editor: ['rules', 'match', 'board'],
  table: ['rules', 'match', 'art', 'board'],
  cafe: ['art', 'engine'],
};
const EDGE = {
  render: ['art', 'engine'],
  audio: ['engine'],
  platform: ['rules', 'ai', 'match', 'learn', 'profile'],
  storage: ['match', 'profile', 'platform'],
  locales: [],
  ui: [...Object.keys(PURE), 'locales'],
  app: [...Object.keys(PURE), 'locales', 'render', 'audio', 'platform', 'storage', 'ui'],
  server: ['rules', 'match', 'live'],
  cli: ['rules', 'ai', 'match', 'learn', 'live', 'locales', 'server'],
};
const PURE_PACKAGES = ['bitecs', 'valibot', 'glicko2-lite'];
const OUTSIDE_WORLD =
  /\b(document\.|window\.|navigator\.|localStorage|process\.|performance\.|Date\.now|new Date\(\)|Math\.random|setTimeout|requestAnimationFrame)/;

const files = readdirSync('src', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({
    path,
    folder: path.split(/[\\/]/)[0],
    code: readFileSync(join('src', path), 'utf8').replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, ''),
  }));

function importsOf({ path, code }) {
  const statements = code.matchAll(/\b(?:import|export)( type)?(?:[^;'"=]*? from |\(| )'([^']+)'/g);
  return [...statements].map(([, typesOnly, name]) => ({
    name,
    typesOnly: Boolean(typesOnly),
    folder: name.startsWith('.')
      ? relative('.', join(dirname(path), name)).split(/[\\/]/)[0]
      : null,
  }));
}

function isAllowed(from, { folder, name, typesOnly }) {
  if (folder === null) return from in EDGE || PURE_PACKAGES.includes(name);
  if (from === 'ui' && ['platform', 'storage'].includes(folder)) return typesOnly;
  if (folder === '..') return from in EDGE;
  return ['core', from, ...(PURE[from] ?? EDGE[from])].includes(folder);
}

test('imports run one way', () => {
  const all = files.flatMap((file) => importsOf(file).map((used) => ({ file, used })));
  expect(all.length).toBeGreaterThan(files.length);
  const wrong = all.filter(({ file, used }) => !isAllowed(file.folder, used));
  expect(wrong.map(({ file, used }) => `${file.path} imports ${used.name}`)).toEqual([]);
});

test('the pure folders know no DOM, clock or unseeded randomness', () => {
  const impure = files.filter(({ folder, code }) => folder in PURE && OUTSIDE_WORLD.test(code));
  expect(impure.map(({ path }) => path)).toEqual([]);
});

test('a café game’s rules know nothing of its picture or its words', () => {
  const rules = files.filter(({ path }) => /^cafe.games.[\w-]+.rules./.test(path));
  const ofTheView =
    /\/(view|art)\/|\/(words|card|brush|labels|particles|cat-actor|banner|scenery|announce|camera)$/;
  const games = new Set(rules.map(({ path }) => path.split(/[\\/]/)[2]));
  expect(games).toEqual(new Set(readdirSync('src/cafe/games')));
  const wrong = rules.flatMap((file) =>
    importsOf(file)
      .filter(({ name }) => name.includes('../') && ofTheView.test(name))
      .map(({ name }) => `${file.path} imports ${name}`),
  );
  expect(wrong).toEqual([]);
});
