import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { catalogues } from './.tools/catalogue.mjs';
import { contentSecurityPolicy } from './.tools/content-security-policy.ts';
import { inlineStyles } from './.tools/inline-styles.ts';
import { LANGUAGE_CONSTANTS, languageFiles, WORDS_WORKER } from './.tools/languages.ts';
import { liveSocketOf } from './.tools/live-socket.ts';
import { manifestIn } from './.tools/manifest.ts';
import { shakeTwgl } from './.tools/shake-twgl.ts';
import { sizeBudgets } from './.tools/size-budgets.ts';

const LIVE_SOCKET = liveSocketOf(process.env.LIVE_SERVER);

/** Shaders are shipped as text, which the minifier cannot look into. */
const compactShaders: Plugin = {
  name: 'compact-shaders',
  apply: 'build',
  transform: (code, id) =>
    /\.(vert|frag)\?raw$/.test(id)
      ? code
          .replace(/\/\/.*?\\n/g, '')
          .replace(/(\\n\s*)+/g, '\\n')
          .replace(/(?<=[;{}])\\n(?!#)|(?<=[,=*/<>?:&|]) | (?=[=*/<>?:&|{])/g, '')
      : null,
};

const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,png,bin}'],
    // The browser fetches these itself, when it offers to install the app and when it does.
    globIgnores: ['screenshots/**', 'icon-*512.png', WORDS_WORKER],
    // Words are JSON, which is not precached: this keeps those of the language in use.
    importScripts: [WORDS_WORKER],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
  manifest: manifestIn('en'),
});

const app: UserConfig = {
  base: './',
  define: { ...LANGUAGE_CONSTANTS, 'import.meta.env.LIVE_SOCKET': JSON.stringify(LIVE_SOCKET) },
  plugins: [
    catalogues(),
    languageFiles(),
    inlineStyles(),
    contentSecurityPolicy(LIVE_SOCKET),
    compactShaders,
    shakeTwgl,
    offline,
    sizeBudgets(),
  ],
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  // The package's default build is compiled for browsers that have no service workers.
  resolve: { alias: { 'workbox-window': 'workbox-window/build/workbox-window.prod.mjs' } },
  worker: { format: 'es' },
  // Hosts differ threefold, and the longest proof takes a minute and a half on a fair one.
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/temporary-root.mjs',
    testTimeout: 600_000,
    maxWorkers: '100%',
  },
};

const command: UserConfig = {
  publicDir: false,
  define: LANGUAGE_CONSTANTS,
  plugins: [catalogues()],
  // Every library is bundled in but LevelDB, which is a binary.
  ssr: { noExternal: true, external: ['classic-level'] },
  build: {
    outDir: 'bin',
    target: 'node20',
    rolldownOptions: {
      input: {
        'critical-mass': 'src/cli/main.ts',
        'computer-thread': 'src/cli/computer-thread.ts',
      },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app));
