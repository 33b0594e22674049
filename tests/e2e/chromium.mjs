import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser named by CHROMIUM_PATH, else one on PATH, else Playwright's own download. */
export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names no file: ${chosen}`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return chosen || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

// Where it is installed, Mesa draws two to four times faster than the built-in SwiftShader.
const hasMesa = ['x86_64', 'aarch64'].some((arch) =>
  existsSync(`/usr/lib/${arch}-linux-gnu/libEGL_mesa.so.0`),
);

// Chromium heeds only the last such list, so this one repeats what the tests need of Playwright's.
const DISABLED_FEATURES = [
  // Two hidden pages that each new window loads, and that take a fifth of the tests' time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // These would go to the network.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'Translate',
  // Playwright's control of pages relies on these being off.
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
];

export function launchOptions(extraArguments = []) {
  return {
    executablePath: findChromium(),
    args: [
      ...(hasMesa ? ['--use-angle=gl-egl', '--ignore-gpu-blocklist'] : []),
      '--disable-background-networking',
      '--disable-component-update',
      `--disable-features=${DISABLED_FEATURES.join()}`,
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      ...extraArguments,
    ],
  };
}
