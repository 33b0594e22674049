import * as v from 'valibot';
import { CAT_IDS } from '../core/cats';
import { MAX_NAME_LENGTH } from '../match/player';
import { MAX_PLAYERS } from '../rules/rule-set';
import { CODE, PASS } from './codes';

// What a phone may say to the server. docs/live-protocol.md describes each message.

export const PROTOCOL_VERSION = 1;
export const MOST_MESSAGE_BYTES = 4096;
export const LIVE_LEVELS = ['easy', 'medium', 'tricky', 'hard'] as const;
export const EMOTES = ['joy', 'smug', 'thinking', 'shocked', 'crying', 'grumpy'] as const;
const LEAST_CLOCK = 5;
const MOST_CLOCK = 3600;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const SeatNumber = v.pipe(Count, v.maxValue(MAX_PLAYERS - 1));
const Version = v.literal(PROTOCOL_VERSION);
const Secret = v.pipe(v.string(), v.regex(/^[\w-]{22,64}$/));
const Pass = v.pipe(v.string(), v.regex(PASS));
const Who = { name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), cat: v.picklist(CAT_IDS) };
const Clock = v.pipe(
  Count,
  v.check((seconds) => seconds === 0 || (seconds >= LEAST_CLOCK && seconds <= MOST_CLOCK)),
);

function typed<const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.object({ type: v.literal(type), ...fields });
}

const Create = typed('create', {
  v: Version,
  secret: Secret,
  rules: v.string(),
  clock: Clock,
  ...Who,
});
const Enter = typed('enter', {
  v: Version,
  secret: Secret,
  code: v.pipe(v.string(), v.regex(CODE)),
  pass: v.optional(Pass),
  peek: v.optional(v.boolean()),
});

const CommandSchema = v.variant('type', [
  typed('join', Who),
  typed('remove', { seat: SeatNumber }),
  typed('computer', { game: Count, seat: SeatNumber, level: v.nullable(v.picklist(LIVE_LEVELS)) }),
  typed('start', {}),
  typed('move', { step: Count, cell: v.pipe(v.string(), v.maxLength(3)) }),
  typed('resign', { game: Count }),
  typed('draw', { step: Count, yes: v.boolean() }),
  typed('takeback', { step: Count }),
  typed('answer', { step: Count, yes: v.boolean() }),
  typed('rematch', { game: Count }),
  typed('pass', { pass: Pass }),
]);

const RequestSchema = v.variant('type', [
  Create,
  Enter,
  typed('ask', { id: Count, command: CommandSchema }),
  typed('emote', { mood: v.picklist(EMOTES) }),
  typed('ping', {}),
]);

export type Request = v.InferOutput<typeof RequestSchema>;
export type Creation = v.InferOutput<typeof Create>;
export type Entry = v.InferOutput<typeof Enter>;
/** Something that changes a room. */
export type Command = v.InferOutput<typeof CommandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type Emote = (typeof EMOTES)[number];

export interface Unreadable {
  readonly type: 'unreadable';
  readonly reason: 'version' | 'invalid';
  /** The path of the first field that is wrong, if it is JSON at all. */
  readonly field?: string;
}

export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readRequest(text: string): Request | Unreadable {
  const data = parsedJson(text);
  if (v.is(v.object({ v: v.number() }), data) && data.v !== PROTOCOL_VERSION) {
    return { type: 'unreadable', reason: 'version' };
  }
  const result = v.safeParse(RequestSchema, data, { abortEarly: true });
  if (result.success) return result.output;
  return {
    type: 'unreadable',
    reason: 'invalid',
    field: v.getDotPath(result.issues[0]) ?? undefined,
  };
}
