import type { ManifestOptions } from 'vite-plugin-pwa';
import { ROUTES } from '../src/ui/routes.ts';
import { wordsFor } from './catalogue.mjs';

const SPACE = '#0b0722';
const NARROW = { form_factor: 'narrow', sizes: '540x1080', type: 'image/webp' } as const;
const WIDE = { form_factor: 'wide', sizes: '1280x720', type: 'image/webp' } as const;
const SHORTCUT_ICONS = [{ src: 'icon-192.png', sizes: '192x192', type: 'image/png' }];

export function manifestIn(language: string): Partial<ManifestOptions> {
  const words = (id: string): string => wordsFor(id, language);
  return {
    // An empty id stands for the resolved start_url, which is what installed apps are known by. Any
    // other is resolved against the origin, so under a sub-path even "./" would name another app.
    id: '',
    name: words('page.name'),
    short_name: words('page.name'),
    description: words('page.description'),
    lang: language,
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: SPACE,
    background_color: SPACE,
    categories: ['games'],
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    // take-screenshots.mjs makes these.
    screenshots: [
      { ...NARROW, src: 'screenshots/game-narrow.webp', label: words('page.gameShot') },
      { ...NARROW, src: 'screenshots/intro-narrow.webp', label: words('page.introShot') },
      { ...NARROW, src: 'screenshots/cafe-narrow.webp', label: words('page.cafeShot') },
      { ...WIDE, src: 'screenshots/game-wide.webp', label: words('page.gameShot') },
      { ...WIDE, src: 'screenshots/cafe-wide.webp', label: words('page.cafeShot') },
    ],
    shortcuts: [
      { name: words('common.play'), url: `./${ROUTES.modes}`, icons: SHORTCUT_ICONS },
      { name: words('daily.title'), url: `./${ROUTES.daily}`, icons: SHORTCUT_ICONS },
      { name: words('common.cafe'), url: `./${ROUTES.cafe}`, icons: SHORTCUT_ICONS },
    ],
    // The page itself receives it, so that it works offline and on any static host.
    share_target: {
      action: './',
      method: 'GET',
      enctype: 'application/x-www-form-urlencoded',
      params: { title: 'title', text: 'text', url: 'url' },
    },
    // A link or a shortcut goes to the window that is open, and starts no second one.
    launch_handler: { client_mode: 'navigate-existing' },
  };
}
