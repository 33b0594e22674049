/** The manifest's share target names these. Game text runs to the end, so `text` comes last. */
const SHARED_FIELDS = ['title', 'url', 'text'];

/**
 * Turns an address that the system's share sheet opened into `route` followed by what was shared.
 * The query goes, so that a reload does not take it in again and no link passes it on.
 */
export function receiveShare(route: string): void {
  const query = new URLSearchParams(location.search);
  if (location.hash || !SHARED_FIELDS.some((field) => query.has(field))) return;
  const parts = new Set(SHARED_FIELDS.map((field) => query.get(field)).filter(Boolean));
  const text = [...parts].join('\n');
  history.replaceState(null, '', location.pathname + route + encodeURIComponent(text));
}
