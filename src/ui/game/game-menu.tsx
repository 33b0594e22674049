import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Table } from '../../table/table';
import { patch } from '../../core/store';
import { mayOfferDraw, mayReview, seatToResign } from '../../match/endings';
import { withRecord } from '../../match/match';
import { kindToMove } from '../../match/seats';
import { isOver } from '../../rules/position';
import { mayEdit, positionRoute } from '../editor/position-route';
import { useSelected } from '../hooks';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { speedOptions } from '../parts/named-options';
import { Sheet } from '../parts/sheet';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import { drawLabel } from './ending-sheets';
import type { GameActions } from './game-controls';

export type MenuPage = 'menu' | 'keys' | 'rules' | 'resign' | 'draw' | 'byLink';

interface GameMenuProps {
  readonly table: Table;
  readonly onPage: (page: MenuPage | null) => void;
  readonly actions: GameActions;
}

export function GameMenu({ table, onPage, actions }: GameMenuProps): JSX.Element {
  const { router, settings } = useServices();
  const speed = useSelected(settings, (all) => all.speed);
  const match = useSelected(table.controller.match, (latest) => latest);
  const { record, position } = match;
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
  const playHere = (): void =>
    table.controller.jumpTo(withRecord(match, { ownSeat: null, unsent: false }));
  // A copy of the position could be tried out, and the game would still count as unaided.
  const isContested = record.occasion !== undefined && !isOver(position);
  const people = record.players.filter(({ level }) => level === null).length;

  return (
    <Sheet title={t('menu.title')} onClose={close}>
      <div class="button-grid game-menu">
        {actions.restart && item(t('menu.newGame'), actions.restart, position.played > 0)}
        {item(
          t('menu.lastChain'),
          () => table.controller.showAgain(match.lastChain, 'slow'),
          match.lastChain !== null,
        )}
        {item(t('menu.share'), actions.share, !isContested)}
        {record.ownSeat === null
          ? leadTo('byLink', t('menu.byLink'), people > 1 && kindToMove(match) === 'local')
          : item(t('menu.onThisDevice'), playHere)}
        {item(
          t(mayReview(match) ? 'result.review' : 'result.replay'),
          () => router.go(gameRoute(ROUTES.review, record.id)),
          position.played > 0,
        )}
        {mayEdit(match) &&
          !isContested &&
          item(t('editor.openPosition'), () => router.go(positionRoute(position)))}
        {leadTo('rules', t('menu.rules'))}
        {leadTo('resign', t('menu.resign'), seatToResign(match) !== null)}
        {leadTo('draw', drawLabel(match), mayOfferDraw(match))}
        {item(t('common.settings'), () => router.go(ROUTES.settings))}
        {leadTo('keys', t('keys.title'))}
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
