import { t } from '../../locales/words';
import { withRecord } from '../../match/match';
import { kindToMove } from '../../match/seats';
import { isOver } from '../../rules/position';
import { editorOffer } from '../editor/editor-offer';
import { mayEdit } from '../editor/position-route';
import { useStore } from '../hooks';
import type { Offer } from '../parts/more-sheet';
import { useMedia } from '../parts/use-media';
import { useServices } from '../services';
import type { Table } from '../../table/table';

/** The menu's second page, which is mostly ways to take a game elsewhere. */
export function useMoreOffers(
  { controller }: Table,
  share: () => void,
  open: (page: 'byLink' | 'keys') => void,
): Offer[] {
  const { router } = useServices();
  const match = useStore(controller.match);
  const { record, position } = match;
  const likelyHasKeys = useMedia('(any-pointer: fine)');
  // A copy of the position could be tried out, and the game would still count as unaided.
  const isContested = record.occasion !== undefined && !isOver(position);
  const people = record.players.filter(({ level }) => level === null).length;

  const offers: Offer[] = [];
  if (!isContested) {
    offers.push({ label: t('menu.share'), detail: t('more.shareGame'), onPick: share });
  }
  if (record.ownSeat !== null) {
    offers.push({
      label: t('menu.onThisDevice'),
      detail: t('more.onThisDevice'),
      onPick: () => controller.jumpTo(withRecord(match, { ownSeat: null, unsent: false })),
    });
  } else if (people > 1) {
    offers.push({
      label: t('menu.byLink'),
      detail: t('more.byLink'),
      isDisabled: kindToMove(match) !== 'local',
      onPick: () => open('byLink'),
    });
  }
  if (mayEdit(match) && !isContested) offers.push(editorOffer(position, router));
  if (likelyHasKeys) offers.push({ label: t('keys.title'), onPick: () => open('keys') });
  return offers;
}
