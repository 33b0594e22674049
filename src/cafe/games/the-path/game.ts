import { GOLD } from '../../../art/palette';
import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import { FIGURES } from '../../figures';
import type { Act, CafeGame, Status } from '../../game';
import { captionOf, isOver, stepAfterlife } from './afterlife';
import { stepDungeon } from './dungeon';
import type { Walk } from './itinerary';
import { paintActors } from './paint-actors';
import { paintLake } from './paint-lake';
import { paintRooms } from './paint-rooms';
import { paintWalkers } from './paint-walkers';
import { ROOMS } from './rooms';
import { createState, type Story } from './state';
import { DUNGEON_TUNE, HUSH_TUNE, PATH_TUNE } from './tunes';
import { BUTTON, DEATH } from './tuning';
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

function step(state: Story, input: Input): void {
  if (state.walk) stepAfterlife(state.world, state.walk, input);
  else stepDungeon(state, input);
}

function paint(state: Story, list: DrawList): void {
  if (state.walk) {
    paintLake(state.world, state.walk);
    paintWalkers(state.world, state.walk, state.killed.length > 0);
  } else {
    paintRooms(state, list);
    paintActors(state, list);
  }
}

function afterlifeStatus({ killed }: Story, walk: Walk): Status {
  const endingId = killed.length === 0 ? 'mercy' : 'door';
  const status = { score: 0, gauges: [], ending: walk.ending, act: PATH };
  return isOver(walk)
    ? { ...status, outcome: 'won', endingId, headline: WORDS.endings[endingId] }
    : { ...status, outcome: 'playing', caption: captionOf(walk) };
}

function status(state: Story): Status {
  if (state.walk) return afterlifeStatus(state, state.walk);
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

const game: CafeGame<Story> = {
  instructions: WORDS.instructions,
  controls: {
    touch: WORDS.touch,
    keys: WORDS.keys,
    stick: true,
    buttons: [{ ...BUTTON, label: WORDS.buttons.sword }],
  },
  tune: DUNGEON_TUNE,
  create: createState,
  step,
  paint,
  status,
};

export default game;
