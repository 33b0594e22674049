import type { ScreenLoader } from '../ui/screen';

async function inCafe<Module>(screen: Promise<Module>): Promise<Module> {
  const [module, { startCafe }] = await Promise.all([screen, import('./start-cafe')]);
  startCafe();
  return module;
}

/** Apart from the routes, since the names of all these files would weigh on the first load. */
export const SCREENS = {
  modes: async () => (await import('../ui/screens/modes')).Modes,
  howToPlay: async () => (await import('../ui/screens/how-to-play')).HowToPlay,
  install: async () => (await import('../ui/screens/install-steps')).InstallSteps,
  tutorial: async () => (await import('../ui/screens/tutorial')).Tutorial,
  custom: async () => (await import('../ui/custom/custom-screen')).CustomScreen,
  editor: async () => (await import('../ui/editor/editor-screen')).EditorScreen,
  history: async () => (await import('../ui/history/history-screen')).HistoryScreen,
  review: async () => (await import('../ui/review/review-screen')).ReviewScreen,
  drills: async () => (await import('../ui/drills/drills-screen')).DrillsScreen,
  journey: async () => (await import('../ui/journey/journey-screen')).JourneyScreen,
  live: async () => (await import('../ui/live/live-screen')).LiveScreen,
  puzzles: async () => (await import('../ui/puzzles/star-map')).StarMap,
  puzzle: async () => (await import('../ui/puzzles/puzzle-screen')).PuzzleScreen,
  daily: async () => (await import('../ui/puzzles/daily-screen')).DailyScreen,
  rush: async () => (await import('../ui/puzzles/rush-screen')).RushScreen,
  paste: async () => (await import('../ui/screens/paste')).Paste,
  diagnostics: async () => (await import('../ui/diagnostics/diagnostics-screen')).DiagnosticsScreen,
  settings: async () => (await import('../ui/settings/settings-screen')).SettingsScreen,
  arcade: async () => (await inCafe(import('../ui/cafe/arcade-screen'))).ArcadeScreen,
  cafe: async () => (await inCafe(import('../ui/cafe/cafe-screen'))).CafeScreen,
  play: async () => (await import('../ui/game/game-screen')).GameScreen,
  link: async () => (await import('../ui/screens/open-link')).OpenLink,
} satisfies Record<string, ScreenLoader>;
