// Learns the weights that judge a crowd, and writes their file (docs/crowds.md).
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { trainCrowd } from '../ai/crowd/training';
import { packCrowdWeights } from '../ai/crowd/weights';
import { parseRuleSet } from '../rules/rule-set';
import { showProgress } from './progress';
import { wholeNumber } from './whole-number';

/** Small boards teach the most for their time, so they come up more often. */
const SMALL = [
  '5x5-p3-t0-edge-spill',
  '5x5-p4-t0-edge-spill',
  '5x5-p6-t0-edge-spill',
  '5x5-p3-t30-edge-spill',
  '5x5-p4-t40-edge-spill',
  '5x5-p6-t60-edge-spill',
];
const OTHERS = [
  '5x5-p4-t20-edge-spill',
  '5x6-p5-t50-edge-keep',
  '6x6-p8-t0-edge-keep',
  '6x9-p4-t0-edge-keep',
  '6x9-p3-t60-edge-keep',
  '5x5-p3-t0-edge-keep-hex',
  '5x5-p4-t60-edge-spill-hex',
  '5x5-p3-t0-edge-keep-hold',
  '5x5-p4-t100-flat-spill-own',
  '4x5-p3-t0-edge-spill-wrap',
];

const OPTIONS = {
  games: { type: 'string', default: '60000' },
  seed: { type: 'string', default: '1' },
  out: { type: 'string', default: 'src/ai/crowd/weights.json' },
} as const;

const { values } = parseArgs({ options: OPTIONS });
const games = wholeNumber('--games', values.games, 1);
const seed = wholeNumber('--seed', values.seed, 0);
const ruleSets = [...SMALL, ...SMALL, ...SMALL, ...OTHERS].map((name) => parseRuleSet(name));
const weights = trainCrowd(ruleSets, games, seed, (done) => showProgress(done, games, 1, 'games'));
writeFileSync(values.out, `${JSON.stringify(packCrowdWeights(weights))}\n`);
console.log(`wrote ${values.out}`);
