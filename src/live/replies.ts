import * as v from 'valibot';
import { CAT_IDS } from '../core/cats';
import { LEVELS } from '../core/levels';
import { Count, EMOTES, parsedJson, SeatNumber } from './requests';

// What the server may say to a phone. docs/live-protocol.md describes each message.

const REFUSALS = [
  'version',
  'invalid',
  'badRules',
  'origin',
  'tooFast',
  'tooManyConnections',
  'tooManyRooms',
  'tooManyGuesses',
  'crowded',
  'unavailable',
  'noRoom',
  'badPass',
  'full',
  'removed',
  'notAllowed',
  'notYourTurn',
  'illegalMove',
  'late',
] as const;

export type Refusal = (typeof REFUSALS)[number];

const PlayerSchema = v.object({
  name: v.string(),
  cat: v.picklist(CAT_IDS),
  level: v.nullable(v.picklist(LEVELS)),
  wins: Count,
});

const GameSchema = v.object({
  /** From 1; 0 until the host starts. */
  number: Count,
  rules: v.string(),
  /** Null is an empty seat, which only game 0 has. */
  players: v.array(v.nullable(PlayerSchema)),
  moves: v.string(),
  resigned: v.array(SeatNumber),
  drawOffers: v.array(SeatNumber),
  draws: Count,
  startedAt: Count,
});

/** All that anyone in a room may know of it. */
const OpenRoomSchema = v.object({
  code: v.string(),
  createdAt: Count,
  /** Seconds for each move; 0 is no clock. */
  clock: Count,
  host: SeatNumber,
  game: GameSchema,
  /** Goes up whenever the board changes, so that no late message can be taken for a new one. */
  step: Count,
  /** Whether the clock made the last move. */
  timedOut: v.boolean(),
  /** The seats that agree to a takeback. The first has asked for it. */
  takeback: v.array(SeatNumber),
  rematch: v.array(SeatNumber),
});

const ReplySchema = v.variant('type', [
  v.object({
    type: v.literal('room'),
    room: OpenRoomSchema,
    /** The listener's own. */
    seat: v.nullable(SeatNumber),
    isRemoved: v.boolean(),
    /** By seat: whether it belongs to a person, and whether they are connected. */
    held: v.array(v.boolean()),
    present: v.array(v.boolean()),
    watchers: Count,
    millisecondsLeft: v.nullable(Count),
    /** Earlier games, whenever the listener may have missed the end of one. */
    past: v.optional(v.array(GameSchema)),
    /** Where phones find this server, for a browser on the server's own computer. */
    address: v.optional(v.string()),
  }),
  v.object({ type: v.literal('done'), id: Count }),
  v.object({
    type: v.literal('refused'),
    /** Without it, the connection itself is refused, and then closed. */
    id: v.optional(Count),
    reason: v.picklist(REFUSALS),
    field: v.optional(v.string()),
  }),
  v.object({ type: v.literal('emote'), seat: SeatNumber, mood: v.picklist(EMOTES) }),
  v.object({ type: v.literal('pong') }),
]);

export type Reply = v.InferOutput<typeof ReplySchema>;
export type RoomNews = Extract<Reply, { type: 'room' }>;
export type OpenRoom = v.InferOutput<typeof OpenRoomSchema>;
export type LiveGame = v.InferOutput<typeof GameSchema>;

/** Null for anything that this version does not know. */
export function readReply(text: string): Reply | null {
  const result = v.safeParse(ReplySchema, parsedJson(text));
  return result.success ? result.output : null;
}
