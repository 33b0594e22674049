import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders = [];
process.once('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder, which is removed if the process exits without being killed. */
export function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'critical-mass-')));
  return folders.at(-1);
}
