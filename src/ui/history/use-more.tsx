import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { editorOffer } from '../editor/editor-offer';
import { mayEdit } from '../editor/position-route';
import { MoreSheet, type Offer } from '../parts/more-sheet';
import { useServices } from '../services';
import { useShareGame } from './use-share-game';

export interface More {
  readonly open: () => void;
  /** To be rendered. */
  readonly sheet: JSX.Element | null;
}

/** The ways to take a stored game, or the board on show, elsewhere. `first` are a screen's own. */
export function useMore(match: Match, shown: Match, first: readonly Offer[] = []): More {
  const { router } = useServices();
  const [isOpen, setOpen] = useState(false);
  const { shareGame, sharePosition, byHand } = useShareGame(match);
  const offers = [
    ...first,
    { label: t('menu.share'), detail: t('more.shareGame'), onPick: shareGame },
    {
      label: t('viewer.sharePosition'),
      detail: t('more.sharePosition'),
      onPick: () => sharePosition(shown),
    },
  ];
  if (mayEdit(match)) offers.push(editorOffer(shown.position, router));
  return {
    open: () => setOpen(true),
    sheet: isOpen ? <MoreSheet offers={offers} onClose={() => setOpen(false)} /> : byHand,
  };
}
