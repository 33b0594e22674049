import type { Router } from '../../platform/router';
import { ROUTES } from '../routes';

/** By list, how far it was scrolled when one of its games was opened. */
const places = new Map<string, number>();

/** The place is kept until the list is shown again, or the player goes home instead. */
export function keepPlace(list: string, scrollTop: number, router: Router): void {
  places.set(list, scrollTop);
  const unsubscribe = router.route.subscribe((route) => {
    if (route === ROUTES.home) places.clear();
    if (route === ROUTES.home || route.startsWith(ROUTES.history)) unsubscribe();
  });
}

export function takePlace(list: string): number | undefined {
  const place = places.get(list);
  places.clear();
  return place;
}
