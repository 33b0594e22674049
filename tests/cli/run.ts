import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const COMMAND = 'bin/critical-mass.js';

export function run(args, input = '') {
  const { status, stdout, stderr } = spawnSync('node', [COMMAND, ...args], { input });
  return { status, out: String(stdout).trimEnd(), error: String(stderr).trimEnd() };
}

export const newFolder = () => mkdtempSync(join(tmpdir(), 'critical-mass-'));

/** An environment in which a server's usual data folder is not the developer's own. */
export function withOwnHome(home = newFolder()) {
  return { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
}
