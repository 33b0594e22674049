/** Public: links to these must go on working. */
export const ROUTES = {
  home: '#/',
  modes: '#/modes',
  howToPlay: '#/how-to-play',
  tutorial: '#/tutorial',
  custom: '#/custom',
  /** Perhaps followed by `/`, a rule set and `?name=`. */
  editor: '#/editor',
  history: '#/history',
  /** Perhaps followed by `/` and a level's id, or by `/lesson/` and a host. */
  journey: '#/journey',
  drills: '#/drills',
  /** Perhaps followed by `/` and a room's code. */
  live: '#/live',
  paste: '#/open',
  /** Followed by what another app shared, percent-encoded. */
  shared: '#/open?shared=',
  settings: '#/settings',
  diagnostics: '#/settings/diagnostics',
  install: '#/install',
  /** Perhaps followed by `/` and a pack's number. */
  puzzles: '#/puzzles',
  /** Followed by a puzzle's number. */
  puzzle: '#/puzzle/',
  daily: '#/daily',
  rush: '#/rush',
  cafe: '#/cafe',
  cafeInside: '#/cafe?inside',
  cafeList: '#/cafe?list',
  /** Followed by a café game's id. */
  arcade: '#/cafe/',
  // These are followed by the id of a stored game.
  play: '#/play/',
  review: '#/review/',
  /** Followed by a rule set and moves. */
  link: '#/g/',
} as const;

/** After a review's route, it opens on the move that best explains the loss. */
export const WHY_PART = 'why';

export function gameRoute(start: string, id: string): string {
  return start + encodeURIComponent(id);
}
