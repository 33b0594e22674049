import * as v from 'valibot';
import { mendingReader } from './mend';
import { Count } from './saved-player';
import type { StoredValue } from './stored-value';

const VERSION = 1;
/** Beyond this, solved drills go first, and then the oldest. */
export const MOST_DRILLS = 200;

const DrillSchema = v.object({
  /** The rule set and the moves up to and including the mistake. It tells one drill from another. */
  game: v.string(),
  /** Packed by `learn/review/pack.ts`, so that a drill outlives its game and its review. */
  finding: v.string(),
  addedAt: Count,
  /** When it was last answered; 0 for never. */
  answeredAt: Count,
  /** How many times in a row it has been answered right at the first try. */
  streak: Count,
  /** A calendar date, as days since 1 January 1970. Null once it is solved. */
  due: v.nullable(Count),
});

const DrillsSchema = v.object({ version: v.literal(VERSION), drills: v.array(DrillSchema) });

export type Drills = v.InferOutput<typeof DrillsSchema>;
type Drill = Drills['drills'][number];

const NONE: Drills = { version: VERSION, drills: [] };

export const DRILLS: StoredValue<Drills> = {
  name: 'drills',
  initial: NONE,
  read: mendingReader('drills', DrillsSchema, NONE),
  merge: (ours, theirs) => withDrills(ours, theirs.drills),
};

/** Of two copies of a drill, the one answered later stands, so a second review resets nothing. */
export function withDrills(ours: Drills, more: readonly Drill[]): Drills {
  const byGame = new Map(ours.drills.map((drill) => [drill.game, drill]));
  for (const drill of more) {
    if (drill.answeredAt > (byGame.get(drill.game)?.answeredAt ?? -1))
      byGame.set(drill.game, drill);
  }
  const isSolved = ({ due }: Drill): number => Number(due === null);
  const drills = [...byGame.values()].sort(
    (a, b) => isSolved(a) - isSolved(b) || b.addedAt - a.addedAt,
  );
  return { ...ours, drills: drills.slice(0, MOST_DRILLS) };
}

export function withoutDrill(ours: Drills, { game }: Drill): Drills {
  return { ...ours, drills: ours.drills.filter((drill) => drill.game !== game) };
}
