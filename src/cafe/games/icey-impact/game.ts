import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import type { Message } from '../../../core/message';
import {
  DUELIST_NAMES,
  hostDuel,
  isAlone,
  isTwoPeople,
  type Pair,
  pairOf,
  rivalOf,
  type Standing,
} from '../../duel';
import type { Gauge, Side } from '../../game';
import { animate } from './animation';
import { paintBackdrop, paintSnowfall } from './backdrop';
import { SIDE_COLORS } from './colors';
import { createComputer } from './computer';
import { paintCoin, paintRink } from './paint-rink';
import { paintBanner, paintScoreboard } from './paint-signs';
import { paintSnowball } from './paint-snowball';
import { stepRules } from './rules';
import { createMatch, type IceyImpact } from './state';
import { TUNE } from './tune';
import { TO_WIN } from './tuning';
import { WORDS } from './words';

function step(match: IceyImpact, inputs: Pair<Input>): void {
  stepRules(match, inputs);
  animate(match);
}

function paint(match: IceyImpact, list: DrawList): void {
  paintBackdrop(match, list);
  paintRink(match, list);
  for (const ball of match.balls) {
    paintScoreboard(match, list, ball.side);
    paintSnowball(match, list, ball);
  }
  paintCoin(match, list);
  paintSnowfall(match, list);
  paintBanner(match, list);
}

function gaugesOf(match: IceyImpact, side: Side): Gauge[] {
  const { knockOuts, coins } = match.scores[side];
  const color = SIDE_COLORS[side];
  const seat = isAlone(side, match.seating) ? WORDS.you : WORDS.computer;
  return [
    {
      label: DUELIST_NAMES[side],
      text: isTwoPeople(match.seating) ? WORDS.player(side) : seat,
      color,
    },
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

function standing(match: IceyImpact): Standing {
  const { winner } = match;
  const gauges = pairOf((side) => gaugesOf(match, side));
  return { winner, gauges, ending: winner === null ? undefined : endingOf(match, winner) };
}

export default hostDuel<IceyImpact>({
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys, stick: true },
  tune: TUNE,
  create: createMatch,
  step,
  paint,
  standing,
  createComputer,
});
