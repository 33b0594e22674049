// A game's scripted player is tests/cafe/bots/<id>.ts, which exports `createBot(seed, person)` and `CAN_WIN`.
import { getAllEntities } from 'bitecs';
import { DIFFICULTIES, FIELD, SEATINGS } from '../../src/cafe/game';
import { loadCard, loadGame } from '../../src/cafe/list';
import { createRandom, pick } from '../../src/core/random';
import { startRun } from './play';

const TOO_MANY_TO_DRAW = 1200;

function hasBadNumber(mark) {
  for (const key in mark)
    if (typeof mark[key] === 'number' && !Number.isFinite(mark[key])) return true;
  return false;
}

export function monkey(game, seed) {
  const random = createRandom(seed);
  const names = [
    'left',
    'right',
    'up',
    'down',
    'Space',
    'KeyQ',
    'Digit1',
    ...(game.controls.buttons ?? []).map(({ id }) => id),
  ];
  return (_, hands) => {
    const at = {
      x: (random() * 1.4 - 0.2) * FIELD.width,
      y: (random() * 1.4 - 0.2) * FIELD.height,
    };
    const finger = Math.floor(random() * 3);
    const action = pick(random, [
      'pointerDown',
      'pointerMove',
      'pointerUp',
      'press',
      'release',
      ...Array(15),
    ]);
    if (action?.startsWith('pointer')) hands[action](finger, at, finger === 0);
    else if (action) hands[action](pick(random, names), finger % 2);
  };
}

export async function load(id) {
  const [card, game, bot] = await Promise.all([
    loadCard(id),
    loadGame(id),
    import(`./bots/${id}.ts`),
  ]);
  const scripted = (seed, difficulty, person) =>
    startRun(game, seed, difficulty, bot.createBot(seed, person));
  /** Higher is better, and where the fastest wins, a loss is worth nothing. */
  const worth = ({ outcome, score }) =>
    card.scoring === 'fastest' ? Number(outcome === 'won') / (score || 1) : score;
  return { card, game, scripted, worth, createBot: bot.createBot, canWin: bot.CAN_WIN };
}

/** What goes wrong under random input. Each run that ends is followed by one with other options. */
export function faultsUnderRandomInput(game, seconds) {
  const faults = [];
  let run = startRun(game, 0, 'medium', monkey(game, 0));
  for (let second = 1; second <= seconds; second++) {
    const picture = run.step(60).picture();
    const status = JSON.stringify(run.status());
    const things = Math.max(getAllEntities(run.state.world).length, picture.length);
    faults.push(...picture.filter(hasBadNumber));
    if (/NaN|null|undefined/.test(status)) faults.push(status);
    if (things >= TOO_MANY_TO_DRAW) faults.push(`${things} things after ${second} s`);
    if (run.status().outcome === 'playing') continue;
    const choices = { difficulty: DIFFICULTIES[second % 3], seating: SEATINGS[(second >> 2) % 3] };
    run = startRun(game, second, choices, monkey(game, second));
  }
  return faults;
}
