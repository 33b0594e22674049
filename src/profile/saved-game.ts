import * as v from 'valibot';
import { type Match, openMatch } from '../match/match';
import { makeMoves, replay } from '../rules/game';
import { makeStatus } from '../rules/notation';
import { makeRuleSet, parseRuleSet } from '../rules/rule-set';
import { BadData } from './bad-data';
import { Count, SavedPlayerSchema } from './saved-player';
import { readVersioned } from './versioned';

const VERSION = 2;
/** The last moment that a Date can hold. */
const END_OF_TIME = 8.64e15;

const Time = v.pipe(Count, v.maxValue(END_OF_TIME));

const Version1 = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.minLength(1)),
  rules: v.string(),
  moves: v.string(),
  undone: v.string(),
  players: v.array(SavedPlayerSchema),
  draws: Count,
  clock: Count,
  faceToFace: v.boolean(),
  usedUndo: v.boolean(),
  usedHint: v.boolean(),
  ownSeat: v.nullable(Count),
  onlyWatched: v.boolean(),
  startedAt: Time,
  updatedAt: Time,
  // These two follow from the moves. They are stored so that lists need not replay every game.
  status: v.pipe(v.string(), v.regex(/^(next [a-h]|won [a-h]|draw [a-h]{2,8})$/)),
  longestChain: Count,
});

const SavedGameSchema = v.object({
  ...v.omit(Version1, ['onlyWatched']).entries,
  version: v.literal(VERSION),
  rotation: Count,
  clockUsed: v.pipe(v.number(), v.minValue(0)),
  allowsUndo: v.boolean(),
  allowsHints: v.boolean(),
  sentMoves: Count,
  unsent: v.boolean(),
  resigned: v.array(Count),
  drawOffers: v.array(Count),
  playedHere: v.boolean(),
  occasion: v.optional(
    v.variant('kind', [
      v.object({ kind: v.literal('journey'), level: v.string(), isEased: v.boolean() }),
      v.object({ kind: v.literal('rated') }),
      v.object({ kind: v.literal('live'), code: v.string() }),
    ]),
  ),
});

const AnyVersion = v.pipe(
  v.variant('version', [SavedGameSchema, Version1]),
  v.transform((saved) => (saved.version === 1 ? fromVersion1(saved) : saved)),
);

/** A game as it is stored. Its shape is checked, but its moves only by `loadMatch`. */
export type SavedGame = v.InferOutput<typeof SavedGameSchema>;

export function readSavedGame(data: unknown): SavedGame {
  const saved = readVersioned('game', VERSION, AnyVersion, data);
  const { players } = parseRuleSet(saved.rules);
  const seats = [saved.ownSeat ?? 0, ...saved.resigned, ...saved.drawOffers];
  if (saved.players.length !== players || seats.some((seat) => seat >= players)) {
    throw new BadData(
      { code: 'damaged', what: 'game', field: null },
      'its players do not fit its rules',
    );
  }
  return saved;
}

function fromVersion1({ onlyWatched, ...saved }: v.InferOutput<typeof Version1>): SavedGame {
  const isUnfinishedLink = saved.id.startsWith('link-') && saved.status.startsWith('next');
  return {
    ...saved,
    version: VERSION,
    rotation: saved.players.reduce((games, player) => games + player.wins, saved.draws),
    clockUsed: 0,
    allowsUndo: true,
    allowsHints: saved.ownSeat === null,
    // Version 1 did not know what had been sent.
    sentMoves: movesOf(saved.moves).length,
    unsent: false,
    resigned: [],
    drawOffers: [],
    playedHere: !onlyWatched && !isUnfinishedLink,
  };
}

export function saveMatch({ record, position, longestChain }: Match, time: number): SavedGame {
  return {
    ...record,
    version: VERSION,
    rules: makeRuleSet(record.rules),
    moves: makeMoves(record, ' '),
    undone: makeMoves({ rules: record.rules, moves: record.undone }, ' '),
    players: [...record.players],
    resigned: [...record.resigned],
    drawOffers: [...record.drawOffers],
    updatedAt: time,
    status: makeStatus(position.status),
    longestChain,
  };
}

/** Replays every move, so that a save which breaks the rules never becomes the live game. */
export function loadMatch(saved: SavedGame): Match {
  const { rules, moves: line } = replay(parseRuleSet(saved.rules), lineOf(saved));
  const played = movesOf(saved.moves).length;
  return openMatch({ ...saved, rules, moves: line.slice(0, played), undone: line.slice(played) });
}

/** All the moves that the save knows: those played, then those taken back. */
export function lineOf(saved: SavedGame): string[] {
  return movesOf(`${saved.moves} ${saved.undone}`);
}

export function movesOf(text: string): string[] {
  return text.split(' ').filter(Boolean);
}

/** An `empty` game has nothing to lose: no move, no score of a series, and no friend who has it too. */
export type GameList = 'playing' | 'finished' | 'empty';

export function listOf(saved: SavedGame): GameList {
  // Until the last move is sent, the game is not over for the other side.
  if (saved.unsent) return 'playing';
  if (!saved.status.startsWith('next')) return 'finished';
  const inSeries = saved.draws > 0 || saved.players.some((player) => player.wins > 0);
  return inSeries || saved.ownSeat !== null || lineOf(saved).length > 0 ? 'playing' : 'empty';
}
