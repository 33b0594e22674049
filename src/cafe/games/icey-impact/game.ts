import type { Message } from '../../../core/message';
import {
  DUELIST_NAMES,
  hostDuel,
  isAlone,
  isTwoPeople,
  pairOf,
  rivalOf,
  type Standing,
} from '../../duel';
import { SIDE_COLORS } from '../../duel-view';
import type { Gauge, Seating, Side } from '../../game';
import { createComputer } from './rules/computer';
import { stepRules } from './rules/match';
import { createMatch, type IceyImpact } from './rules/state';
import { TO_WIN } from './rules/tuning';
import { createShow } from './view/effects';
import { paint } from './view/paint';
import { animate, createScene, movers, type Scene } from './view/scene';
import { TUNE } from './view/tune';
import { WORDS } from './words';

function gaugesOf(match: IceyImpact, side: Side, seating: Seating): Gauge[] {
  const { knockOuts, coins } = match.scores[side];
  const color = SIDE_COLORS[side];
  const alone = isAlone(side, seating) ? WORDS.you : WORDS.computer;
  const seat = isTwoPeople(seating) ? WORDS.player(side) : alone;
  return [
    { label: DUELIST_NAMES[side], text: seat, color },
    { label: WORDS.gauges.knockOuts, text: WORDS.count(knockOuts, TO_WIN), color },
    { label: WORDS.gauges.coins, text: WORDS.count(coins, TO_WIN), color },
  ];
}

function endingOf({ scores }: IceyImpact, winner: Side): Message {
  const loser = rivalOf(winner);
  const names = [DUELIST_NAMES[winner], DUELIST_NAMES[loser]] as const;
  return scores[winner].coins >= TO_WIN
    ? WORDS.byCoins(...names, scores[loser].coins)
    : WORDS.byKnockOuts(...names, scores[loser].knockOuts);
}

function standing(match: IceyImpact, seating: Seating): Standing {
  const { winner } = match;
  const gauges = pairOf((side) => gaugesOf(match, side, seating));
  return { winner, gauges, ending: winner === null ? undefined : endingOf(match, winner) };
}

export default hostDuel<IceyImpact, Scene>({
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys, stick: true },
  tune: TUNE,
  create: createMatch,
  step: stepRules,
  standing,
  createComputer,
  createScene,
  createShow,
  animate,
  movers,
  paint,
});
