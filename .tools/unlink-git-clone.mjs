// `npm install --global <git URL>` builds in a temporary clone, and by mistake also links that
// clone as the global package. npm then unpacks through the link and deletes the clone, leaving
// nothing. Putting a real folder in the link's place lets the install finish.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global: global, npm_config_global_prefix: prefix } = process.env;
const clone = realpathSync('.');

if (global === 'true' && prefix && basename(clone).startsWith('git-clone')) {
  const library = process.platform === 'win32' ? prefix : join(prefix, 'lib');
  const installed = join(library, 'node_modules', 'critical-mass');
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && realpathSync(installed) === clone) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
