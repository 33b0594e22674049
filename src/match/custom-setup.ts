import { CAT_IDS, type CatId } from '../core/cats';
import { clamp } from '../core/geometry';
import { type Level, LEVEL_CATS } from '../core/levels';
import { MAX_TURNS, PRESETS, type PresetName, type RuleSet } from '../rules/rule-set';
import type { Setup } from './game-record';
import { firstFreeCat, person, type Player } from './player';

// Each of these edits keeps a set-up legal, so that the form can never offer an impossible game.

export const USUAL_ROUNDS = 20;

export function roundsOf({ turns, players }: RuleSet): number {
  return Math.round(turns / players);
}

export function mostRounds(players: number): number {
  return Math.floor(MAX_TURNS / players);
}

/** 0 is no limit, which flat rules cannot have. */
export function withRounds(setup: Setup, rounds: number): Setup {
  const players = setup.players.length;
  const wanted = rounds === 0 && setup.rules.limits === 'flat' ? USUAL_ROUNDS : rounds;
  const turns = clamp(wanted, 0, mostRounds(players)) * players;
  return { ...setup, rules: { ...setup.rules, players, turns } };
}

export function withRules(setup: Setup, changes: Partial<RuleSet>): Setup {
  const rules = { ...setup.rules, ...changes };
  return withRounds({ ...setup, rules }, roundsOf(rules));
}

/** The preset that these rules are, for any number of players. */
export function presetOf(setup: Setup): PresetName | null {
  const names = Object.keys(PRESETS) as PresetName[];
  const fields = Object.keys(setup.rules) as (keyof RuleSet)[];
  const fits = (name: PresetName): boolean => {
    const { rules } = withRules(setup, PRESETS[name]);
    return fields.every((field) => rules[field] === setup.rules[field]);
  };
  return names.find(fits) ?? null;
}

export function withPlayers(setup: Setup, players: readonly Player[]): Setup {
  return withRounds({ ...setup, players }, roundsOf(setup.rules));
}

export function withNewPlayer(setup: Setup): Setup {
  const cat = firstFreeCat(setup.players.map((player) => player.cat));
  return withPlayers(setup, [...setup.players, person(cat)]);
}

export function withPlayer(setup: Setup, seat: number, changes: Partial<Player>): Setup {
  return withPlayers(setup, setup.players.with(seat, { ...setup.players[seat], ...changes }));
}

/** A seat that has the cat already takes this seat's in exchange. */
export function withCat(setup: Setup, seat: number, cat: CatId): Setup {
  const given = setup.players[seat].cat;
  const others = setup.players.map((player) =>
    player.cat === cat ? { ...player, cat: given } : player,
  );
  return withPlayer({ ...setup, players: others }, seat, { cat });
}

/** A level comes with its own cat, if nobody has it. */
export function withLevel(setup: Setup, seat: number, level: Level | null): Setup {
  const free = CAT_IDS.filter((cat) => setup.players.every((player) => player.cat !== cat));
  const cat = free.find((it) => level && it === LEVEL_CATS[level]) ?? setup.players[seat].cat;
  return withPlayer(setup, seat, { level, cat });
}
