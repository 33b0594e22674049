import { parseArgs } from 'node:util';
import { Searchers } from '../ai/searchers';
import { BadInput, quote } from '../core/bad-input';
import { createRandom } from '../core/random';
import { calibrate, fitSlope, type Sample, sampleGame } from '../learn/review/calibration';
import { parseRuleSet, PRESETS } from '../rules/rule-set';
import { showProgress } from './progress';
import { wholeNumber } from './whole-number';

const BANDS = 5;
const SHAPED = [
  '5x6-p2-t0-edge-keep-hex',
  '5x5-p2-t0-edge-spill-wrap',
  '5x5-p2-t20-edge-spill-mapxoooxoooooooxoooooooxooox',
  '6x6-p2-t0-edge-keep-hold',
  '5x5-p2-t200-flat-spill-own',
].map(parseRuleSet);
/** Each curve is fitted on this many games, and checked on as many others. */
const CURVES = [
  { name: 'spill', ruleSets: [PRESETS.knockout], games: 200 },
  { name: 'keep', ruleSets: [PRESETS.chainReaction], games: 100 },
  { name: 'count', ruleSets: [PRESETS.quick], games: 400 },
  { name: 'shaped', ruleSets: SHAPED, games: 1000, nodes: 4000 },
];

/** Prints the slopes as JSON, and on standard error how well each does on unseen games. */
export function calibrateCommand(args: string[]): void {
  const options = { seed: { type: 'string', default: '1' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const names = CURVES.map(({ name }) => name);
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new BadInput(`curve ${quote(unknown)} is none of ${names.join(', ')}`);
  }
  const chosen = CURVES.filter(
    ({ name }) => positionals.length === 0 || positionals.includes(name),
  );
  const random = createRandom(wholeNumber('--seed', values.seed, 0));
  const searchers = new Searchers();
  const slopes = chosen.map(({ name, ruleSets, games, nodes }) => {
    const played = Array.from({ length: 2 * games }, (_, game): Sample[] => {
      showProgress(game + 1, 2 * games, 1, `${name} games`);
      return sampleGame(searchers, ruleSets[game % ruleSets.length], random, nodes);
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
