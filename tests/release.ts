import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';

/** The first release, against which speed and upgrades are measured. */
export const RELEASE = '4888793';

/** Builds it from git's history with its own libraries, once, and returns the app's folder. */
export function buildRelease() {
  const folder = `.cache/release-${RELEASE}`;
  if (!existsSync(`${folder}/dist/sw.js`)) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive ${RELEASE} | tar -x -C ${folder}`);
    execSync('npm run -s build', { cwd: folder, stdio: 'inherit' });
  }
  return `${folder}/dist`;
}
