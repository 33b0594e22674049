import { type Options, SEATINGS } from '../../cafe/game';
import { optionsFor } from '../../cafe/host/options';
import { Session } from '../../cafe/host/session';
import type { Day } from '../../core/calendar';
import type { Rect } from '../../core/geometry';
import { keyOf, type RunResult, withRun, withRunLeft } from '../../profile/cafe-runs';
import { CAFE_SCORES, tableOf } from '../../profile/cafe-scores';
import { KEPT_RUNS, type KeptRun, withoutRun } from '../../profile/kept-runs';
import type { Services } from '../services';
import { type Cabinet, contestOf, isBetweenPeople } from './cabinet';

const AT_A_DESK = '(orientation: landscape) and (hover: hover) and (pointer: fine)';

/** All that a run is made from. With the same input it goes the same way. */
export interface Run extends Pick<KeptRun, 'id' | 'time' | 'seed' | 'day' | 'toBeat'> {
  readonly options: Options;
}

export interface Occasion {
  readonly seed?: number;
  readonly day?: Day;
  readonly toBeat?: number;
}

export function newRun(
  services: Services,
  cabinet: Cabinet,
  chosen: Options,
  occasion: Occasion = {},
): Run {
  const isAbreast = isBetweenPeople(cabinet, chosen) && matchMedia(AT_A_DESK).matches;
  const table = tableOf(services.storeOf(CAFE_SCORES).get(), keyOf(contestOf(cabinet, chosen)));
  const best = occasion.toBeat ?? table.at(0)?.points;
  const options = { ...chosen, seating: isAbreast ? 'abreast' : chosen.seating, best } as const;
  return {
    ...services.newStamp(),
    ...occasion,
    seed: occasion.seed ?? services.randomSeed(),
    options,
  };
}

export function runFrom({ game }: Cabinet, kept: KeptRun): Run {
  const { id, time, seed, day, toBeat, options } = kept;
  const seating = SEATINGS.find((it) => it === options.seating) ?? 'abreast';
  return {
    id,
    time,
    seed,
    day,
    toBeat,
    options: { ...optionsFor(game, options), seating, best: options.best },
  };
}

export function sessionOf(cabinet: Cabinet, { seed, options }: Run, measure: () => Rect): Session {
  const { card, game } = cabinet;
  const setup = {
    people: isBetweenPeople(cabinet, options) ? 2 : 1,
    story: card.scoring === 'story',
  } as const;
  return new Session(game, game.create(seed, options), measure, setup);
}

/** Scores a run that has ended or is given up, and only then stops keeping it. */
export function settle({ storeOf }: Services, cabinet: Cabinet, run: Run, result: RunResult): void {
  const [scores, runs] = [storeOf(CAFE_SCORES), storeOf(KEPT_RUNS)];
  const contest = { ...contestOf(cabinet, run.options), day: run.day };
  const score = result.outcome === 'playing' ? withRunLeft : withRun;
  scores.set(score(scores.get(), contest, result, { id: run.id, time: run.time }));
  runs.set(withoutRun(runs.get(), run.id));
}
