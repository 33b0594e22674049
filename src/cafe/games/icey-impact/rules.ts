import type { Input } from '../../../core/arcade-input';
import { type Pair, rivalOf, SIDES } from '../../duel';
import { STEP_SECONDS } from '../../game';
import { CoinSystem, removeCoin } from './coins';
import { showDroppedCoin, showGo, showSplash, showWin } from './effects';
import { footing, ThawSystem } from './rink';
import { CoastSystem, SlideSystem } from './snowballs';
import { createRink, createSnowballs, type IceyImpact, type Phase, type Snowball } from './state';
import { PAUSE, SNOWBALL, TO_WIN } from './tuning';

export function stepRules(match: IceyImpact, inputs: Pair<Input>): void {
  match.seconds += STEP_SECONDS;
  const { phase, seconds } = match;
  if (phase === 'sliding') play(match, inputs);
  else if (phase !== 'ready') CoastSystem(match);

  if (phase === 'splash' && seconds >= PAUSE.splashSeconds) beginRound(match);
  if (phase === 'ready' && seconds >= PAUSE.readySeconds) {
    enter(match, 'sliding');
    showGo(match);
  }
}

function play(match: IceyImpact, inputs: Pair<Input>): void {
  SlideSystem(match, inputs);
  ThawSystem(match);
  const fallers = match.balls.filter((ball) => footing(match.rink, ball) < -SNOWBALL.overhang);
  // A step has a fall or a coin but never both, so it cannot make two winners.
  if (fallers.length > 0) endRound(match, fallers);
  else CoinSystem(match);

  const { scores } = match;
  const winner = SIDES.find(
    (side) => Math.max(scores[side].knockOuts, scores[side].coins) >= TO_WIN,
  );
  if (winner === undefined) return;
  match.winner = winner;
  enter(match, 'over');
  showWin(match, match.balls[winner]);
}

/** When both fall together, the scores stay as they are. */
function endRound(match: IceyImpact, fallers: readonly Snowball[]): void {
  enter(match, 'splash');
  removeCoin(match);
  for (const ball of fallers) {
    ball.fallen = true;
    showSplash(match, ball);
  }
  if (fallers.length > 1) return;

  const [faller] = fallers;
  match.scores[rivalOf(faller.side)].knockOuts++;
  if (match.scores[faller.side].coins === 0) return;
  match.scores[faller.side].coins--;
  showDroppedCoin(match, faller);
}

function beginRound(match: IceyImpact): void {
  match.round++;
  match.balls = createSnowballs(match.world);
  match.rink = createRink();
  enter(match, 'ready');
}

function enter(match: IceyImpact, phase: Phase): void {
  match.phase = phase;
  match.seconds = 0;
}
