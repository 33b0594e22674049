import { newFolder } from './new-folder.mjs';

/** Vitest kills its workers, so their folders go inside one that its main process removes. */
export function setup() {
  process.env.TMPDIR = newFolder();
}
