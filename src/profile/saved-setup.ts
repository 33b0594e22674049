import type { CustomSetup } from '../match/custom-setup';
import { plainSetup } from '../match/game-record';
import { computer, person, type Player } from '../match/player';
import { makeRuleSet, parseRuleSet, PRESETS } from '../rules/rule-set';
import type { Settings } from './settings';

type SavedSetup = Settings['customSetup'];

export function saveSetup(setup: CustomSetup): SavedSetup {
  return { ...setup, rules: makeRuleSet(setup.rules), players: [...setup.players] };
}

/** A set-up that no longer makes sense holds no game, so the usual one quietly takes its place. */
export function loadSetup(saved: SavedSetup, you: Player = person('mochi')): CustomSetup {
  const usual = plainSetup(PRESETS.classic, [you, computer('medium', you.cat)]);
  if (!saved) return usual;
  try {
    const rules = parseRuleSet(saved.rules);
    const seats = saved.players.length;
    const fits = rules.players === seats && (saved.handicap?.seat ?? 0) < seats;
    return fits ? { ...saved, rules } : usual;
  } catch {
    return usual;
  }
}
