// Installs the locked packages unless they are there already, so that every script works alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : null);

const { dependencies, devDependencies } = readJson('package.json');
const locked = readJson('package-lock.json')?.packages;

function isInstalled(name) {
  const version = readJson(`node_modules/${name}/package.json`)?.version;
  return version && (!locked || version === locked[`node_modules/${name}`]?.version);
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // The npm that called us may be packing, or installing globally, and passes its flags down.
  const here = '--include=dev --global=false --location=project --dry-run=false --json=false';
  const command = `npm ${locked ? 'ci' : 'install'} ${here} --ignore-scripts --no-audit --no-fund`;
  // Standard output stays clean, since `npm pack` prints its file name there.
  process.exit(spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1);
}
