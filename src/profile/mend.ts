import { type BaseIssue, type GenericSchema, safeParse } from 'valibot';
import type { DataName } from './bad-data';
import { readVersioned, TooNew } from './versioned';

type Holder = Record<PropertyKey, unknown> | unknown[];

/**
 * Makes the `read` of a stored value, for which a bad field or entry costs only itself: an entry is
 * left out, and a field at the top is taken from `initial`.
 */
export function mendingReader<Value extends { version: number }>(
  what: DataName,
  schema: GenericSchema<unknown, Value>,
  initial: Value,
): (data: unknown, onMended?: () => void) => Value {
  return (data, onMended) => {
    try {
      return readVersioned(what, initial.version, schema, data);
    } catch (error) {
      const hasFields = typeof data === 'object' && data !== null && !Array.isArray(data);
      if (error instanceof TooNew || !hasFields) throw error;
      onMended?.();
      return mend(schema, initial, structuredClone(data));
    }
  };
}

/** A bad field goes in one round, and an entry that cannot do without it in the next. */
function mend<Value extends object>(
  schema: GenericSchema<unknown, Value>,
  initial: Value,
  data: object,
): Value {
  const filled = { ...initial, ...data };
  const result = safeParse(schema, filled);
  if (result.success) return result.output;
  for (const [holder, keys] of culpritsOf(result.issues)) {
    // From the end, so that a removal shifts no index that is still to come.
    for (const key of [...keys].reverse()) {
      if (Array.isArray(holder)) holder.splice(Number(key), 1);
      else delete holder[key];
    }
  }
  return mend(schema, initial, filled);
}

/** For each issue, the innermost value on its path that is there to be removed. */
function culpritsOf(issues: readonly BaseIssue<unknown>[]): Map<Holder, Set<PropertyKey>> {
  const culprits = new Map<Holder, Set<PropertyKey>>();
  for (const { path = [] } of issues) {
    const steps = path as { input: Holder; key: PropertyKey }[];
    const step = steps.findLast(({ input, key }) => Object.hasOwn(input, key));
    if (step) culprits.set(step.input, (culprits.get(step.input) ?? new Set()).add(step.key));
  }
  return culprits;
}
