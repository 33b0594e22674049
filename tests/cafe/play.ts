import { getAllEntities } from 'bitecs';
import { advance } from '../../src/cafe/host/advance';
import { Hands } from '../../src/cafe/host/hands';
import { optionsFor } from '../../src/cafe/host/options';
import { inEnglish } from './words';

/**
 * Runs a game in Node. `player(state, hands)` is called before each step, and can act only as a
 * person does: through the hands that the page feeds. `choices` is a difficulty, or any options.
 */
export function startRun(game, seed, choices, player = () => {}) {
  const options = optionsFor(game, typeof choices === 'string' ? { difficulty: choices } : choices);
  // The card never offers it, so `optionsFor` does not know it.
  if (choices?.seating === 'abreast') options.seating = 'abreast';
  const state = game.create(seed, options);
  const hands = new Hands(game.controls.stick ?? false, options.seating === 'both' ? 2 : 1);
  const run = {
    state,
    hands,
    steps: 0,
    heard: [],
    status: () => game.status(state),
    read: () => inEnglish(run.status()),
    step(count = 1) {
      for (let done = 0; done < count; done++, run.steps++) {
        player(state, hands);
        advance(game, state, hands.take());
        for (const { name } of state.world.cues) run.heard.push(name);
        state.world.cues.length = 0;
      }
      return run;
    },
    finish(mostSeconds = 400) {
      while (run.status().outcome === 'playing' && run.steps < mostSeconds * 60) run.step();
      return run.status();
    },
    paint() {
      state.world.drawList.clear();
      game.paint(state, state.world.drawList);
    },
    /** Everything that a frame would draw. */
    picture() {
      run.paint();
      return marksOf(state.world);
    },
  };
  return run;
}

/** Copies of the entities' looks and of the draw list. */
export function marksOf(world) {
  const entities = getAllEntities(world).filter((entity) => world.Look[entity]);
  const looks = entities.map((it) => ({
    ...world.Look[it],
    x: world.Position.x[it],
    y: world.Position.y[it],
  }));
  const marks = [...looks, ...world.drawList.marks.slice(0, world.drawList.count)];
  return marks.map((mark) => ({ ...mark, drawing: null }));
}

export function tap(hands, at) {
  hands.pointerDown(9, at, false);
  hands.pointerUp(9);
}

export function hit(hands, name) {
  hands.press(name);
  hands.release(name);
}
