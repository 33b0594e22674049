/** Public: links to these must go on working. */
export const ROUTES = {
  home: '#/',
  modes: '#/modes',
  howToPlay: '#/how-to-play',
  install: '#/install',
  /** Followed by the id of a stored game. */
  play: '#/play/',
  /** Followed by a rule set and moves. */
  link: '#/g/',
} as const;

export function gameRoute(start: string, id: string): string {
  return start + encodeURIComponent(id);
}
