import { spawnSync } from 'node:child_process';

export const COMMAND = 'bin/critical-mass.js';

export function run(args, input = '') {
  const { status, stdout, stderr } = spawnSync('node', [COMMAND, ...args], { input });
  return { status, out: String(stdout).trimEnd(), error: String(stderr).trimEnd() };
}
