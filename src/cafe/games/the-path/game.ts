import { GOLD } from '../../../art/palette';
import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import { everyOne } from '../../../engine/entities';
import { FIGURES } from '../../figures';
import type { Act, CafeGame, Status } from '../../game';
import { isOver, stepAfterlife, type Walk } from './rules/afterlife';
import { stepDungeon } from './rules/dungeon';
import type { Story } from './rules/state';
import { ROOMS } from './rules/tiles';
import { BUTTON, DEATH } from './rules/tuning';
import { paintDungeon } from './view/paint-dungeon';
import { paintLake } from './view/paint-lake';
import { paintWalkers } from './view/paint-walkers';
import { captionOf, type Script } from './view/script';
import { animateDungeon, Telling } from './view/show';
import { DUNGEON_TUNE, HUSH_TUNE, PATH_TUNE } from './view/tunes';
import { WORDS } from './words';

const HUSH: Act = {
  tune: HUSH_TUNE,
  color: 0x4a4668,
  buttons: { [BUTTON.id]: WORDS.buttons.hush },
};
const PATH: Act = {
  tune: PATH_TUNE,
  color: 0xd9c8ff,
  buttons: { [BUTTON.id]: WORDS.buttons.listen },
};

function step(state: Telling, input: Input): void {
  if (state.walk) return stepAfterlife(state.world, state.walk, input);
  animateDungeon(state);
  stepDungeon(state, input);
}

function paint(state: Story, list: DrawList): void {
  if (!state.walk) return paintDungeon(state, list);
  paintLake(state.world, state.walk);
  paintWalkers(state.world, state.walk, state.killed.length > 0);
}

function afterlifeStatus({ killed }: Story, walk: Walk, script: Script): Status {
  const endingId = killed.length === 0 ? 'mercy' : 'door';
  const status = { score: 0, gauges: [], ending: script.ending, act: PATH };
  return isOver(walk)
    ? { ...status, outcome: 'won', endingId, headline: WORDS.endings[endingId] }
    : { ...status, outcome: 'playing', caption: captionOf(walk, script) };
}

function status(state: Telling): Status {
  if (state.walk && state.script) return afterlifeStatus(state, state.walk, state.script);
  if ((state.dying ?? 0) >= DEATH.lands)
    return { outcome: 'playing', score: 0, gauges: [], act: HUSH };
  const gauges = [
    { label: WORDS.gauges.hearts, text: state.hero.hearts, color: 0xff3d5e },
    { label: WORDS.gauges.gold, text: state.gold, color: GOLD },
    { label: WORDS.gauges.level, text: state.killed.length + 1 },
    { label: WORDS.gauges.room, text: FIGURES.fraction(state.room + 1, ROOMS.length) },
  ];
  return { outcome: 'playing', score: 0, gauges };
}

const game: CafeGame<Telling> = {
  instructions: WORDS.instructions,
  controls: {
    touch: WORDS.touch,
    keys: WORDS.keys,
    stick: true,
    buttons: [{ ...BUTTON, label: WORDS.buttons.sword }],
  },
  tune: DUNGEON_TUNE,
  movers: ({ world, walk, hero, creatures, Loot }) =>
    walk ? [walk.cat] : [hero, ...creatures, ...everyOne(world, Loot)],
  create: (seed) => new Telling(seed),
  step,
  paint,
  status,
};

export default game;
