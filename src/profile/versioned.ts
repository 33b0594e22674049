import { type GenericSchema, getDotPath, safeParse } from 'valibot';
import { BadData, type DataName } from './bad-data';

/** Data that a later release wrote. It is sound, so it must be left exactly as it is. */
export class TooNew extends BadData {
  override name = 'TooNew';
}

/** Checks stored data against the schema of `version`. `what` names the data in a fault. */
export function readVersioned<Output>(
  what: DataName,
  version: number,
  schema: GenericSchema<unknown, Output>,
  data: unknown,
): Output {
  if (versionOf(data) > version) {
    throw new TooNew({ code: 'tooNew', what }, `${what}: newer version`);
  }
  const result = safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const field = getDotPath(result.issues[0]);
  throw new BadData({ code: 'damaged', what, field }, `"${field ?? what}" is missing or wrong`);
}

function versionOf(data: unknown): number {
  const version = typeof data === 'object' && data && 'version' in data ? data.version : 0;
  return typeof version === 'number' ? version : 0;
}
