// Installs Firefox, WebKit and a virtual display from Debian, unless they are there.
import { installDebianPackages, run } from './debian.mjs';

const PACKAGES = [
  'firefox-esr',
  'webkit2gtk-driver',
  'xvfb',
  'xauth',
  'dbus-x11',
  'libgl1-mesa-dri',
  'libegl1',
  'libgles2',
  'libgl1',
  'gstreamer1.0-plugins-base',
  'gstreamer1.0-plugins-good',
];

if (!run(`dpkg -s ${PACKAGES.join(' ')} > /dev/null 2>&1`) && !installDebianPackages(PACKAGES)) {
  console.error(`These tests need Debian, with these packages: ${PACKAGES.join(' ')}`);
  process.exit(1);
}
