import { ROUTES } from '../ui/routes';
import type { ScreenLoader } from '../ui/screen';
import { Intro } from '../ui/screens/intro';

const modes: ScreenLoader = async () => (await import('../ui/screens/modes')).Modes;
const game: ScreenLoader = async () => (await import('../ui/game/game-screen')).GameScreen;

/**
 * By the start of the route, so a route comes before any shorter one that it starts with. Every
 * screen but the intro is fetched when it is first wanted.
 */
const SCREENS: readonly (readonly [string, ScreenLoader])[] = [
  [ROUTES.modes, modes],
  [ROUTES.howToPlay, async () => (await import('../ui/screens/how-to-play')).HowToPlay],
  [ROUTES.install, async () => (await import('../ui/screens/install-steps')).InstallSteps],
  [ROUTES.tutorial, async () => (await import('../ui/screens/tutorial')).Tutorial],
  [ROUTES.custom, async () => (await import('../ui/custom/custom-screen')).CustomScreen],
  [ROUTES.history, async () => (await import('../ui/history/history-screen')).HistoryScreen],
  [ROUTES.review, async () => (await import('../ui/review/review-screen')).ReviewScreen],
  [ROUTES.puzzles, async () => (await import('../ui/puzzles/star-map')).StarMap],
  [ROUTES.puzzle, async () => (await import('../ui/puzzles/puzzle-screen')).PuzzleScreen],
  [ROUTES.daily, async () => (await import('../ui/puzzles/daily-screen')).DailyScreen],
  [ROUTES.rush, async () => (await import('../ui/puzzles/rush-screen')).RushScreen],
  [ROUTES.paste, async () => (await import('../ui/screens/paste')).Paste],
  [
    ROUTES.diagnostics,
    async () => (await import('../ui/diagnostics/diagnostics-screen')).DiagnosticsScreen,
  ],
  [ROUTES.settings, async () => (await import('../ui/settings/settings-screen')).SettingsScreen],
  [ROUTES.arcade, async () => (await import('../ui/cafe/arcade-screen')).ArcadeScreen],
  [ROUTES.cafe, async () => (await import('../ui/cafe/cafe-screen')).CafeScreen],
  [ROUTES.play, game],
  [ROUTES.link, async () => (await import('../ui/screens/open-link')).OpenLink],
];

const intro: ScreenLoader = () => Promise.resolve(Intro);

export function screenFor(route: string): ScreenLoader {
  const plain = route.toLowerCase().replace(/%2f/g, '/');
  return SCREENS.find(([start]) => plain.startsWith(start))?.[1] ?? intro;
}

/** Fetches the way to a game ahead of need. A failure shows if the screen is really opened. */
export function warmUp(): void {
  for (const load of [modes, game]) load().catch(() => {});
}
