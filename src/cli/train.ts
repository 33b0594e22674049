import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type PackedWeights, packWeights } from '../ai/evaluation/weights';
import { COURSES } from '../ai/training/courses';
import { train } from '../ai/training/train';
import { BadInput } from '../core/bad-input';
import { showProgress } from './progress';
import { wholeNumber } from './whole-number';

const OPTIONS = {
  games: { type: 'string' },
  seed: { type: 'string', default: '1' },
  out: { type: 'string', default: 'src/ai/evaluation/weights.json' },
} as const;

/** Replaces one course's families in the weights file, and leaves the others as they are. */
export function trainCommand(args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const course = COURSES.get(positionals.join(' '));
  if (!course) throw new BadInput(`train needs one of ${[...COURSES.keys()].join(', ')}`);
  const games = wholeNumber('--games', values.games ?? String(course.games), 1);
  const seed = wholeNumber('--seed', values.seed, 0);
  // A file that cannot be used should say so now, not after the training.
  updateWeights(values.out, {});

  const onProgress = (done: number): void => showProgress(done, games, 1, 'games');
  const trained = packWeights(train({ ...course, games }, seed, onProgress));
  updateWeights(
    values.out,
    Object.fromEntries(course.families.map((name) => [name, trained[name]])),
  );
  console.log(`wrote ${course.families.join(' and ')} to ${values.out}`);
}

function updateWeights(file: string, changes: Partial<PackedWeights>): void {
  let before: unknown;
  try {
    before = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  } catch {
    throw new BadInput(`${file} is not a weights file`);
  }
  writeFileSync(file, `${JSON.stringify(Object.assign({}, before, changes), null, 2)}\n`);
}
