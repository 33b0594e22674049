import { plainSetup, type Setup } from '../match/game-record';
import { computer, person } from '../match/player';
import { makeRuleSet, parseRuleSet, PRESETS } from '../rules/rule-set';
import type { Settings } from './settings';

type SavedSetup = Settings['customSetup'];

const FIRST_SETUP = plainSetup(PRESETS.classic, [person('mochi'), computer('medium')]);

export function saveSetup(setup: Setup): SavedSetup {
  return { ...setup, rules: makeRuleSet(setup.rules), players: [...setup.players] };
}

/** A set-up that no longer makes sense holds no game, so the usual one quietly takes its place. */
export function loadSetup(saved: SavedSetup): Setup {
  if (!saved) return FIRST_SETUP;
  try {
    const rules = parseRuleSet(saved.rules);
    return rules.players === saved.players.length ? { ...saved, rules } : FIRST_SETUP;
  } catch {
    return FIRST_SETUP;
  }
}
