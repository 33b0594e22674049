// Installs a browser for the tests unless there is one: Debian's, or else Playwright's.
import { findChromium } from '../tests/e2e/chromium.mjs';
import { installDebianPackages, run } from './debian.mjs';

const PACKAGES = ['chromium', 'libgl1-mesa-dri', 'libegl1', 'libgles2', 'fonts-liberation'];

if (!findChromium()) {
  console.log('Installing Chromium for the browser tests…');
  if (!installDebianPackages(PACKAGES)) run('npx playwright install --with-deps chromium');
}
if (!findChromium()) {
  console.error('No Chromium was found or could be installed. Set CHROMIUM_PATH to one.');
  process.exit(1);
}
