import { parseArgs } from 'node:util';
import { Searchers } from '../ai/searchers';
import { createRandom } from '../core/random';
import { calibrate, fitSlope, type Sample, sampleGame } from '../learn/review/calibration';
import { PRESETS } from '../rules/rule-set';
import { showProgress } from './progress';
import { wholeNumber } from './whole-number';

const BANDS = 5;
/** Each curve is fitted on this many games, and checked on as many others. */
const CURVES = [
  { name: 'spill', rules: PRESETS.knockout, games: 200 },
  { name: 'keep', rules: PRESETS.chainReaction, games: 100 },
  { name: 'count', rules: PRESETS.quick, games: 400 },
];

/** Prints the slopes as JSON, and on standard error how well each does on unseen games. */
export function calibrateCommand(args: string[]): void {
  const { values } = parseArgs({ args, options: { seed: { type: 'string', default: '1' } } });
  const random = createRandom(wholeNumber('--seed', values.seed, 0));
  const searchers = new Searchers();
  const slopes = CURVES.map(({ name, rules, games }) => {
    const played = Array.from({ length: 2 * games }, (_, game): Sample[] => {
      showProgress(game + 1, 2 * games, 1, `${name} games`);
      return sampleGame(searchers, rules, random);
    });
    const slope = Number(fitSlope(played.slice(0, games).flat()).toFixed(3));
    for (const { samples, predicted, actual } of calibrate(
      played.slice(games).flat(),
      slope,
      BANDS,
    )) {
      const percent = (share: number): string => `${(share * 100).toFixed(0)}%`;
      console.error(
        `${name}: said ${percent(predicted)}, scored ${percent(actual)} (${samples} positions)`,
      );
    }
    return [name, slope];
  });
  console.log(JSON.stringify(Object.fromEntries(slopes), null, 2));
}
