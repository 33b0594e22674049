import { parseArgs } from 'node:util';
import { rulesOf } from '../learn/journey/level';
import { JOURNEY } from '../learn/journey/levels';
import wins from '../learn/journey/wins.json';
import { makeSeat } from '../rules/notation';
import { makeRuleSet } from '../rules/rule-set';

/** Each level, with a game of it that earns all three stars. */
export function levelsCommand(args: string[]): void {
  parseArgs({ args });
  for (const level of JOURNEY) {
    const { id, seat } = level;
    console.log([id, makeRuleSet(rulesOf(level)), makeSeat(seat), wins[id]].join(' | '));
  }
}
