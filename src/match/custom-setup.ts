import { CAT_IDS, type CatId } from '../core/cats';
import { clamp } from '../core/geometry';
import { type Level, LEVEL_CATS, levelNear } from '../core/levels';
import { gridOf } from '../rules/grid';
import { makeRuleSet, MAX_TURNS, PRESETS, type PresetName, type RuleSet } from '../rules/rule-set';
import { changeBoard, withSeatsMoved } from './fit-board';
import { GALLERY, GALLERY_IDS, type GalleryId } from './gallery';
import type { Setup } from './game-record';
import { firstFreeCat, person, type Player } from './player';

// Each of these edits keeps a set-up legal, so that the form can never offer an impossible game.

export interface Handicap {
  readonly seat: number;
  /** One of HANDICAP_SIZES. */
  readonly size: number;
}

/** Its rules are the board as it was chosen: `openingOf` adds the grains of these two options. */
export interface CustomSetup extends Setup {
  /** The seed of a random start. */
  readonly randomStart?: number;
  readonly handicap?: Handicap;
}

export const USUAL_ROUNDS = 20;

export function roundsOf({ turns, players }: RuleSet): number {
  return Math.round(turns / players);
}

export function mostRounds(players: number): number {
  return Math.floor(MAX_TURNS / players);
}

/** For so many players, with as many turns each. 0 is no limit, which flat rules cannot have. */
export function seating(
  rules: RuleSet,
  players: number,
  rounds: number = roundsOf(rules),
): RuleSet {
  const wanted = rounds === 0 && rules.limits === 'flat' ? USUAL_ROUNDS : rounds;
  return { ...rules, players, turns: clamp(wanted, 0, mostRounds(players)) * players };
}

export function withRounds(setup: CustomSetup, rounds: number): CustomSetup {
  return { ...setup, rules: seating(setup.rules, setup.players.length, rounds) };
}

/** Turns the dials. `lossesOf` says what that cost the map. */
export function withRules(setup: CustomSetup, changes: Partial<RuleSet>): CustomSetup {
  const { players, turns } = seating({ ...setup.rules, ...changes }, setup.players.length);
  return { ...setup, rules: changeBoard(setup.rules, { ...changes, players, turns }) };
}

/** Any valid board. The players stay, unless its starting grains are for another number. */
export function withBoard(setup: CustomSetup, rules: RuleSet): CustomSetup {
  const count = gridOf(rules).startsWithGrains ? rules.players : setup.players.length;
  let seated = setup;
  while (seated.players.length < count) seated = withNewPlayer(seated);
  while (seated.players.length > count) seated = withoutPlayer(seated, seated.players.length - 1);
  return { ...seated, rules: count === rules.players ? rules : seating(rules, count) };
}

/** Whether `rules` are what choosing `board` gives, for their number of players. */
export function isBoard(rules: RuleSet, board: RuleSet): boolean {
  const seated = board.players === rules.players ? board : seating(board, rules.players);
  return makeRuleSet(seated) === makeRuleSet(rules);
}

export function galleryIdOf(rules: RuleSet): GalleryId | null {
  return GALLERY_IDS.find((id) => isBoard(rules, GALLERY[id])) ?? null;
}

/** The preset that these rules are, for any number of players. */
export function presetOf({ rules }: Setup): PresetName | null {
  const names = Object.keys(PRESETS) as PresetName[];
  return names.find((name) => isBoard(rules, PRESETS[name])) ?? null;
}

export function withPlayers(setup: CustomSetup, players: readonly Player[]): CustomSetup {
  const seated = { ...setup, players };
  return players.length === setup.players.length ? seated : withRules(seated, {});
}

export function withNewPlayer(setup: CustomSetup): CustomSetup {
  const cat = firstFreeCat(setup.players.map((player) => player.cat));
  return withPlayers(setup, [...setup.players, person(cat)]);
}

/** The others move up, and take their starting grains and any handicap with them. */
export function withoutPlayer(setup: CustomSetup, gone: number): CustomSetup {
  const movedUp = (seat: number): number => seat - Number(seat > gone);
  const rules = withSeatsMoved(setup.rules, (seat) => (seat === gone ? null : movedUp(seat)));
  const helped = setup.handicap;
  const handicap =
    helped && helped.seat !== gone ? { ...helped, seat: movedUp(helped.seat) } : undefined;
  return withPlayers({ ...setup, rules, handicap }, setup.players.toSpliced(gone, 1));
}

export function withPlayer(
  setup: CustomSetup,
  seat: number,
  changes: Partial<Player>,
): CustomSetup {
  return withPlayers(setup, setup.players.with(seat, { ...setup.players[seat], ...changes }));
}

/** A seat that has the cat already takes this seat's in exchange. */
export function withCat(setup: CustomSetup, seat: number, cat: CatId): CustomSetup {
  const given = setup.players[seat].cat;
  const others = setup.players.map((player) =>
    player.cat === cat ? { ...player, cat: given } : player,
  );
  return withPlayer({ ...setup, players: others }, seat, { cat });
}

/** A level comes with its own cat, if nobody has it. */
export function withLevel(setup: CustomSetup, seat: number, level: Level | null): CustomSetup {
  const free = CAT_IDS.filter((cat) => setup.players.every((player) => player.cat !== cat));
  const cat = free.find((it) => level && it === LEVEL_CATS[level]) ?? setup.players[seat].cat;
  return withPlayer(setup, seat, { level, rating: undefined, cat });
}

/** The seat keeps its cat, which would otherwise change under the player's finger. */
export function withRating(setup: CustomSetup, seat: number, rating: number): CustomSetup {
  return withPlayer(setup, seat, { level: levelNear(rating), rating });
}
