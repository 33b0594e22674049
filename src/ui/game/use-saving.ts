import { useLayoutEffect } from 'preact/hooks';
import type { Table } from '../../table/table';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';

/** Saves the table's match at each change, before any of it is shown. */
export function useSaving(table: Table): void {
  const { library, router, notices, device } = useServices();
  useLayoutEffect(
    () =>
      table.controller.match.subscribe((match) => {
        const { id } = match.record;
        void device.persistStorage();
        void library.save(match).then((savedId) => {
          if (savedId === id || router.route.get() !== gameRoute(ROUTES.play, id)) return;
          notices.tell('forked');
          router.replace(gameRoute(ROUTES.play, savedId));
        });
      }),
    [table],
  );
}
