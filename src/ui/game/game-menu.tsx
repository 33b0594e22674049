import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../locales/words';
import type { Table } from '../../table/table';
import { patch } from '../../core/store';
import { mayOfferDraw, mayReview, seatToResign } from '../../match/endings';
import { useSelected } from '../hooks';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { speedOptions } from '../parts/named-options';
import { Sheet } from '../parts/sheet';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import { drawLabel } from './ending-sheets';
import type { GameActions } from './game-controls';

export type MenuPage = 'menu' | 'more' | 'keys' | 'rules' | 'resign' | 'draw' | 'byLink';

interface GameMenuProps {
  readonly table: Table;
  readonly onPage: (page: MenuPage | null) => void;
  readonly actions: GameActions;
  readonly hasMore: boolean;
}

/** It leaves out what does not apply. */
export function GameMenu({ table, onPage, actions, hasMore }: GameMenuProps): JSX.Element {
  const { router, settings } = useServices();
  const speed = useSelected(settings, (all) => all.speed);
  const match = useSelected(table.controller.match, (latest) => latest);
  const { record, position } = match;
  // The game goes on behind the menu, and no button may move under a finger.
  const [atOpening] = useState(match);
  const [offeredMore] = useState(hasMore);
  const close = (): void => onPage(null);

  const item = (label: string, action: () => void, enabled: boolean = true): JSX.Element => (
    <Button
      disabled={!enabled}
      onClick={() => {
        close();
        action();
      }}
    >
      {label}
    </Button>
  );
  const leadTo = (page: MenuPage, label: string, enabled: boolean = true): JSX.Element => (
    <Button disabled={!enabled} onClick={() => onPage(page)}>
      {label}
    </Button>
  );

  return (
    <Sheet title={t('menu.title')} onClose={close}>
      <div class="button-grid game-menu">
        {actions.restart && item(t('menu.newGame'), actions.restart, position.played > 0)}
        {item(
          t(mayReview(match) ? 'result.review' : 'result.replay'),
          () => router.go(gameRoute(ROUTES.review, record.id)),
          position.played > 0,
        )}
        {atOpening.lastChain &&
          item(t('menu.lastChain'), () => table.controller.showAgain(match.lastChain, 'slow'))}
        {seatToResign(atOpening) !== null &&
          leadTo('resign', t('menu.resign'), seatToResign(match) !== null)}
        {mayOfferDraw(atOpening) && leadTo('draw', drawLabel(match), mayOfferDraw(match))}
        {leadTo('rules', t('menu.rules'))}
        {item(t('common.settings'), () => router.go(ROUTES.settings))}
        {offeredMore && leadTo('more', t('more.title'))}
      </div>
      <Choice
        legend={t('settings.speed')}
        options={speedOptions()}
        value={speed}
        onChange={(picked) => patch(settings, { speed: picked })}
      />
    </Sheet>
  );
}
