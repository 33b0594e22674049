#!/usr/bin/env node
import { BadInput, quote } from '../core/bad-input';
import manifest from '../../package.json';
import { arenaCommand } from './arena/arena';
import { calibrateCommand } from './calibrate';
import { climbCommand } from './climb';
import { engineCommand } from './engine';
import { HELP } from './help';
import { levelsCommand } from './levels';
import { mineCommand } from './mine';
import { puzzlesCommand } from './puzzles';
import { replayCommand } from './replay';
import { reviewCommand } from './review';
import { serveCommand } from './serve';
import { trainCommand } from './train';

const COMMANDS = new Map<string, (args: string[]) => Promise<void> | void>([
  ['serve', serveCommand],
  ['engine', engineCommand],
  ['replay', replayCommand],
  ['review', reviewCommand],
  ['arena', arenaCommand],
  ['train', trainCommand],
  ['puzzles', puzzlesCommand],
  ['levels', levelsCommand],
  ['climb', climbCommand],
  ['mine', mineCommand],
  ['calibrate', calibrateCommand],
]);

async function main(args: string[]): Promise<void> {
  const [name, ...rest] = args;
  if (name === 'help' || args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (name === '--version') return console.log(manifest.version);
  if (name === undefined || name.startsWith('-')) return serveCommand(args);
  const command = COMMANDS.get(name);
  if (!command) throw new BadInput(`unknown command ${quote(name)}; see critical-mass --help`);
  return command(rest);
}

// A reader such as `head` may leave early, which is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  // Node's own faults of use, such as a missing file or an unknown flag, carry a code.
  if (!(error instanceof BadInput || (error instanceof Error && 'code' in error))) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
