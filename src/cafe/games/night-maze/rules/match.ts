import type { Input } from '../../../../core/arcade-input';
import { distance } from '../../../../core/geometry';
import { type Pair, rivalOf, SIDES } from '../../../duel';
import { type Side, STEP_SECONDS } from '../../../game';
import { GATES, leads, pointOf, setLink, stepsBetween, stepsTo, wayDown } from './maze';
import { go, steer } from './runner';
import { createRound, linksOf, type NightMaze, openGates, roleOf, type Round } from './state';
import { CATCH_DISTANCE, CLOCK, DAWN_SPEED, GATE_DISTANCE, SPEED, WINS_NEEDED } from './tuning';

export function matchWinner({ wins }: NightMaze): Side | null {
  return SIDES.find((side) => wins[side] >= WINS_NEEDED) ?? null;
}

export function playStep(play: NightMaze, inputs: Pair<Input>): void {
  const { round } = play;
  if (round.winner !== null) {
    round.secondsOver += STEP_SECONDS;
    if (round.secondsOver >= CLOCK.over && matchWinner(play) === null)
      play.round = createRound(play.random, round.number + 1, rivalOf(round.prey));
    return;
  }
  round.seconds += STEP_SECONDS;
  play.show?.tick();
  if (round.seconds < 0) return;
  if (round.seconds >= CLOCK.dawn) round.bolt ??= chooseBolt(round);
  move(play, round.prey, inputs);
  if (round.seconds >= CLOCK.headStart) move(play, rivalOf(round.prey), inputs);
  judge(play);
}

function move(play: NightMaze, side: Side, inputs: Pair<Input>): void {
  const { round } = play;
  const { runners, prey, maze } = round;
  const runner = runners[side];
  const from = runner.cell;
  if (round.bolt) dash(round, side, round.bolt);
  else steer(runner, linksOf(round, side), inputs[side].stick, SPEED[roleOf(round, side)]);
  if (runner.cell === from) return;

  const way = runner.heading;
  if (side === prey) round.prints.set(from, { way, seconds: round.seconds });
  if (!leads(maze.paths, from, way)) {
    // A flap latches behind the prey, or it could dodge to and fro for ever.
    setLink(round.preyLinks, from, way, false);
    play.show?.flap();
  }
  round.gap = stepsBetween(runner.cell, runners[rivalOf(side)].cell, maze.paths);
}

/** The gate to which the prey has the better lead. It is chosen once, so the dash must end. */
function chooseBolt({ runners, prey, maze }: Round): readonly number[] {
  const lead = (steps: readonly number[]): number =>
    steps[runners[rivalOf(prey)].cell] - steps[runners[prey].cell];
  const [first, second] = GATES.map((gate) => stepsTo([gate], maze.paths));
  return lead(first) >= lead(second) ? first : second;
}

/** At dawn instinct takes over: the prey runs for its gate, and the hunter for the prey. */
function dash(round: Round, side: Side, toGate: readonly number[]): void {
  const { runners, prey, maze } = round;
  const runner = runners[side];
  const steps = side === prey ? toGate : stepsTo([runners[prey].cell], maze.paths, runner.cell);
  const way = wayDown(steps, maze.paths, runner.cell) ?? runner.heading;
  go(runner, maze.paths, way, DAWN_SPEED * STEP_SECONDS);
}

function judge(play: NightMaze): void {
  const { round } = play;
  const prey = round.runners[round.prey];
  const hunter = round.runners[rivalOf(round.prey)];
  const escaped =
    openGates(round).includes(prey.cell) &&
    (round.bolt !== null || distance(prey, pointOf(prey.cell)) < GATE_DISTANCE);
  const caught = round.gap <= 1 && distance(prey, hunter) < CATCH_DISTANCE;
  if (!escaped && !caught) return;
  round.winner = escaped ? round.prey : rivalOf(round.prey);
  play.wins[round.winner]++;
  if (escaped) play.show?.escaped();
  else play.show?.caught();
}
