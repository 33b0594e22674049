import type { CataloguePart } from '../locales/word-files';
import { loadWords } from '../locales/words';
import { ROUTES } from '../ui/routes';
import type { RouteLoader } from '../ui/screen';
import { Intro } from '../ui/screens/intro';

/** Matched by the start of the route, so a route comes before any shorter one that it starts with. */
const NAMES = [
  'modes',
  'howToPlay',
  'install',
  'tutorial',
  'custom',
  'editor',
  'history',
  'review',
  'drills',
  'journey',
  'live',
  'puzzles',
  'puzzle',
  'daily',
  'rush',
  'paste',
  'diagnostics',
  'settings',
  'arcade',
  'cafe',
  'play',
  'link',
] as const;

/** Every screen but the intro is fetched, with its words, when it is first wanted. */
const LOADERS = NAMES.map((name) => {
  const start = ROUTES[name];
  const parts: CataloguePart[] = start.startsWith(ROUTES.cafe) ? ['screens', 'cafe'] : ['screens'];
  const load: RouteLoader = async (loadAll) => {
    const screen = import('./screens').then(({ SCREENS }) => SCREENS[name]());
    return (await Promise.all([screen, loadAll(), ...parts.map(loadWords)]))[0];
  };
  return { start, load };
});

const intro: RouteLoader = () => Promise.resolve(Intro);

export function screenFor(route: string): RouteLoader {
  const plain = route.toLowerCase().replace(/%2f/g, '/');
  return LOADERS.find(({ start }) => plain.startsWith(start))?.load ?? intro;
}

/** Fetches the way to a game ahead of need. A failure shows if the screen is really opened. */
export function warmUp(loadAll: () => Promise<unknown>): void {
  screenFor(ROUTES.modes)(loadAll)
    .then(() => screenFor(ROUTES.play)(loadAll))
    .catch(() => {});
}
