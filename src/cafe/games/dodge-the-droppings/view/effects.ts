import { removeEntity } from 'bitecs';
import { CAT_COLORS, GOLD } from '../../../art/palette';
import { WHITE } from '../../../core/color';
import { createLook, Layer } from '../../../core/draw-list';
import { between, pick } from '../../../core/random';
import type { CueName } from '../../../core/sound';
import { react } from '../../../engine/cat-actor';
import { entitiesWith } from '../../../engine/entities';
import { popLabel } from '../../../engine/labels';
import { EMBER, PAWS, RING, SPARKLES } from '../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../engine/particles';
import { shake } from '../../../engine/shake-system';
import { attach, setVector, spawnVisible } from '../../../engine/world';
import { FIELD } from '../../game';
import { soundAt } from '../../sound-at';
import { COLORS, PLUMAGE } from './colors';
import { FEATHER, PAGE, SPLAT } from './drawings';
import { type Ending, isRushing, shareTyped, type State } from './state';
import { columnX, GROUND_Y, HIT_ZONE, PERCH_Y } from './tuning';
import { WORDS } from './words';

const PRESSES_PER_SCRIBBLE = 6;
/** The keys climb this many notes between the first word and the last. */
const TYPING_NOTES = 7;

const flung = (look: Partial<ParticleStyle['look']>): ParticleStyle => ({
  ...PAWS,
  look: createLook({ layer: Layer.effects, ...look }),
});
const PAGES = flung({ drawing: PAGE });
const FEATHERS = { ...flung({ drawing: FEATHER }), gravity: 50, drag: 3 };
const SPRAY = { ...flung({ corner: 1e4 }), life: 0.45, growth: 0.6, gravity: 420 };

function sound(state: State, name: CueName, step: number, column: number = state.column): void {
  soundAt(state.world, name, { x: columnX(column) }, step);
}

export function showRelease(state: State, column: number): void {
  const at = { x: columnX(column), y: PERCH_Y - 16 };
  burst(state.world, FEATHERS, { ...at, color: PLUMAGE[column], size: 9, count: 2, speed: 110 });
  // Only the bird overhead chirps, which makes the chirp a warning.
  if (column === state.column && !state.end) sound(state, 'steal', 0, column);
}

export function showSplat(state: State, column: number): void {
  const { world } = state;
  const at = { x: columnX(column), y: GROUND_Y };
  const scatter = (reach: number): number => between(world.random, -reach, reach);
  const splat = spawnVisible(world, { drawing: SPLAT, layer: Layer.floor, angle: scatter(0.15) });
  setVector(world.Position, splat, at.x + scatter(7), at.y + scatter(8));
  attach(world, splat, state.Splat, state.now);
  burst(world, SPRAY, { ...at, color: COLORS.dropping, size: 5, count: 7, speed: 130 });
  if (Math.abs(column - state.column) <= 1) sound(state, 'drop', 0, column);
}

export function showHop(state: State): void {
  const at = { x: columnX(state.column), y: GROUND_Y };
  burst(state.world, EMBER, { ...at, color: COLORS.beak, size: 10, count: 5, speed: 90 });
}

export function showPress(state: State): void {
  const { world, cat } = state;
  const rushing = isRushing(state);
  const color = rushing ? GOLD : CAT_COLORS[cat.cat];
  const keys = { x: cat.x + 8, y: GROUND_Y - 14 };
  burst(world, SPARKLES, { ...keys, color, size: 9, count: rushing ? 4 : 1, speed: 150 });
  sound(state, rushing ? 'pickup' : 'tap', Math.floor(shareTyped(state) * TYPING_NOTES));
  if (state.presses % PRESSES_PER_SCRIBBLE !== 0) return;
  const beside = { x: cat.x + (cat.x < FIELD.width / 2 ? 54 : -54), y: GROUND_Y - 24 };
  popLabel(world, pick(world.random, WORDS.scribbles), beside, color, 15);
}

export function showChapter(state: State, chapter: number): void {
  const { world, cat } = state;
  const at = { x: cat.x, y: GROUND_Y - 10 };
  burst(world, PAGES, { ...at, color: WHITE, size: 15, count: 6, speed: 340 });
  emit(world, RING, { ...at, color: GOLD, size: 36 });
  react(cat, 'joy', 0.7);
  sound(state, 'levelUp', chapter);
}

export function showCloseShave(state: State, column: number): void {
  const { world } = state;
  const at = { x: columnX(column), y: HIT_ZONE.top };
  popLabel(world, WORDS.closeShave, { x: at.x, y: at.y - 30 }, GOLD, 19);
  emit(world, RING, { ...at, color: GOLD, size: 18 });
  shake(world, 0.2);
  react(state.cat, 'smug', 0.8);
  sound(state, 'bonk', 4, column);
}

export function showEnding(state: State, how: Ending): void {
  const { world, cat } = state;
  const at = { x: columnX(state.column), y: HIT_ZONE.top };
  clearTheAir(state);
  react(cat, how === 'handedIn' ? 'joy' : 'shocked', 0.45);
  if (how === 'handedIn') {
    burst(world, PAGES, { ...at, color: WHITE, size: 22, count: 26, speed: 720 });
    burst(world, SPARKLES, { ...at, color: GOLD, size: 20, count: 30, speed: 520 });
  }
  if (how === 'hit') {
    burst(
      world,
      { ...SPRAY, life: 1 },
      { ...at, color: COLORS.dropping, size: 11, count: 34, speed: 380 },
    );
    emit(world, RING, { ...at, color: COLORS.danger, size: 50 });
    shake(world, 0.9);
    sound(state, 'hurt', 0);
  }
}

function clearTheAir({ world, Dropping }: State): void {
  for (const entity of entitiesWith(world, Dropping)) {
    const at = { x: world.Position.x[entity], y: world.Position.y[entity] };
    burst(world, SPRAY, { ...at, color: COLORS.dropping, size: 5, count: 5, speed: 90 });
    removeEntity(world, entity);
  }
}
