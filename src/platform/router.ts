import { createStore, type Watchable } from '../core/store';

export const HOME = '#/';

export interface Router {
  /** The address from `#` on. */
  readonly route: Watchable<string>;
  /** Goes back if the route lies behind, so that Back always leads outwards and never in circles. */
  go(route: string): void;
  replace(route: string): void;
  /** Returns to the screen before, or to `fallback` if the app was entered here. */
  back(fallback: string): void;
}

export function createRouter(): Router {
  const route = createStore(currentRoute());
  let trail = storedTrail() ?? [];
  /** Where to end up once the browser has finished going back. */
  let destination: string | null = null;

  function replace(next: string): void {
    history.replaceState({ trail }, '', next);
    route.set(next);
  }

  function go(next: string): void {
    if (destination !== null || next === route.get()) return;
    // Home is the root, even where the app was entered by a link.
    const depth = next === HOME ? 0 : trail.lastIndexOf(next);
    if (depth < 0) {
      trail = [...trail, route.get()];
      history.pushState({ trail }, '', next);
      route.set(next);
    } else if (depth === trail.length || trail.length - depth >= history.length) {
      replace(next);
    } else {
      destination = next;
      history.go(depth - trail.length);
    }
  }

  addEventListener('popstate', () => {
    // An entry with no trail was made from outside, by a link or the address bar.
    trail = storedTrail() ?? [...trail, route.get()];
    const next = destination ?? currentRoute();
    destination = null;
    replace(next);
  });
  replace(route.get());

  return { route, go, replace, back: (fallback) => go(trail.at(-1) ?? fallback) };
}

function currentRoute(): string {
  return location.hash.length > 1 ? location.hash : HOME;
}

/** The routes of the history entries behind the present one. */
function storedTrail(): string[] | null {
  const state = history.state as { trail?: unknown } | null;
  return Array.isArray(state?.trail) ? state.trail.map(String) : null;
}
