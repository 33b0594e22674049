// Prints the difficulty table of docs/cafe.md: `npm run bench:cafe`.
import { createServer } from 'vite';

const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);
const LONGEST_RUN_SECONDS = 400;

// The games are found and worded by the build's plugins.
const vite = await createServer({
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
  logLevel: 'warn',
});
const { DIFFICULTIES } = await vite.ssrLoadModule('/src/cafe/game.ts');
const { GAME_IDS } = await vite.ssrLoadModule('/src/cafe/list.ts');
const { load } = await vite.ssrLoadModule('/tests/cafe/every-game.ts');
const { NEWCOMER, PRACTISED } = await vite.ssrLoadModule('/tests/cafe/people.ts');

function playAll(scripted, difficulty, person, mostSeconds) {
  return SEEDS.map((seed) => {
    const run = scripted(seed, difficulty, person);
    run.state.world.calm = true;
    return { outcome: run.finish(mostSeconds).outcome, seconds: run.steps / 60 };
  });
}

const countOf = (runs, wanted) => runs.filter(({ outcome }) => outcome === wanted).length;

function summaryOf(runs, canWin) {
  if (canWin) return `${countOf(runs, 'won')} wins`;
  const middle = runs.map(({ seconds }) => seconds).sort((a, b) => a - b)[runs.length / 2];
  return `median ${middle.toFixed(0)} s (${countOf(runs, 'playing')} still going)`;
}

for (const id of GAME_IDS) {
  const { card, scripted, canWin } = await load(id);
  if (card.scoring === 'story') continue;
  const lasted = SEEDS.length - countOf(playAll(scripted, 'easy', NEWCOMER, 60), 'lost');
  const practised = DIFFICULTIES.map((difficulty) =>
    summaryOf(playAll(scripted, difficulty, PRACTISED, LONGEST_RUN_SECONDS), canWin),
  );
  console.log(`${id}: ${lasted} newcomers last; practised ${practised.join(', ')}`);
}
await vite.close();
