import * as v from 'valibot';
import { mendingReader } from './mend';
import { Count } from './saved-player';
import type { StoredValue } from './stored-value';

const VERSION = 1;
/** For all tapes together. The oldest go first, and their runs then keep only their scores. */
export const MOST_TAPE_CHARACTERS = 900_000;

const Points = v.pipe(v.number(), v.finite());
const RunSchema = v.object({
  game: v.string(),
  /** Those of its entry in a top ten. */
  id: v.string(),
  time: Count,
  seed: Count,
  options: v.object({
    difficulty: v.string(),
    seating: v.string(),
    dials: v.record(v.string(), Count),
    best: v.optional(Points),
  }),
  /** The date, if it is a day's run; the score to beat, if it is a challenge. */
  day: v.optional(Count),
  toBeat: v.optional(Points),
  /** Made by `cafe/host/tape.ts`. A replay is the same run only if it ends with the same `check`. */
  tape: v.string(),
  check: v.string(),
  score: Points,
});

const RunsSchema = v.object({ version: v.literal(VERSION), runs: v.array(RunSchema) });

export type KeptRun = v.InferOutput<typeof RunSchema>;
/** The café's unfinished runs: at most one of each game, the latest first. */
export type KeptRuns = v.InferOutput<typeof RunsSchema>;

const NONE: KeptRuns = { version: VERSION, runs: [] };

export const KEPT_RUNS: StoredValue<KeptRuns> = {
  name: 'runs',
  initial: NONE,
  read: mendingReader('runs', RunsSchema, NONE),
  merge: (ours, theirs) =>
    fitted([...ours.runs, ...theirs.runs.filter(({ game }) => !runOf(ours, game))]),
};

function fitted(runs: readonly KeptRun[]): KeptRuns {
  let room = MOST_TAPE_CHARACTERS;
  return {
    version: VERSION,
    runs: runs.map((run) => ((room -= run.tape.length) >= 0 ? run : { ...run, tape: '' })),
  };
}

export function runOf({ runs }: KeptRuns, game: string): KeptRun | undefined {
  return runs.find((run) => run.game === game);
}

export function withKeptRun({ runs }: KeptRuns, run: KeptRun): KeptRuns {
  return fitted([run, ...runs.filter(({ game }) => game !== run.game)]);
}

export function withoutRun({ runs }: KeptRuns, id: string): KeptRuns {
  return { version: VERSION, runs: runs.filter((run) => run.id !== id) };
}
