import { useLayoutEffect } from 'preact/hooks';
import { patch } from '../../core/store';
import type { Match } from '../../match/match';
import { kindToMove } from '../../match/seats';
import { gridOf } from '../../rules/grid';
import { isReady, legalMoves, NOBODY, seatToMove } from '../../rules/position';
import type { Table } from '../../table/table';
import { useSelected } from '../hooks';
import { useServices } from '../services';

/** Whether to suggest holding a cell: there is a steal to see, and the player has never seen one. */
export function usePreviewTip({ aim }: Table, match: Match): boolean {
  const { settings } = useServices();
  const learned = useSelected(settings, (all) => all.previewLearned);
  const seesTopple = useSelected(aim.view, ({ preview, selected }) =>
    Boolean(preview?.waves.length && preview.cell !== selected),
  );
  useLayoutEffect(() => {
    if (seesTopple) patch(settings, { previewLearned: true });
  }, [seesTopple]);
  return !learned && kindToMove(match) === 'local' && canSteal(match);
}

function canSteal({ position }: Match): boolean {
  const { neighbours } = gridOf(position.rules);
  const isRivals = (owner: number): boolean => owner !== NOBODY && owner !== seatToMove(position);
  return legalMoves(position).some(
    (cell) =>
      isReady(position, cell) && neighbours[cell].some((next) => isRivals(position.owners[next])),
  );
}
