import { spawnSync } from 'node:child_process';
import { newFolder } from '../new-folder.mjs';

export const COMMAND = 'bin/critical-mass.js';

export function run(args, input = '') {
  const { status, stdout, stderr } = spawnSync('node', [COMMAND, ...args], { input });
  return { status, out: String(stdout).trimEnd(), error: String(stderr).trimEnd() };
}

/** An environment in which a server's usual data folder is not the developer's own. */
export function withOwnHome(home = newFolder()) {
  return { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
}
