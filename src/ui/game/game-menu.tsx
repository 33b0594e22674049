import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Table } from '../../table/table';
import { patch } from '../../core/store';
import { withRecord } from '../../match/match';
import { restart } from '../../match/series';
import { linkTo } from '../../match/to-link';
import { isOver, seatToMove } from '../../rules/position';
import { useSelected } from '../hooks';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { KeyList } from '../parts/key-list';
import { speedOptions } from '../parts/named-options';
import { Sheet } from '../parts/sheet';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import { routeToRecord } from '../start-game';

export type MenuPage = 'menu' | 'keys';

interface GameMenuProps {
  readonly table: Table;
  readonly page: MenuPage;
  readonly onPage: (page: MenuPage | null) => void;
  readonly shareRoute: (route: string) => void;
}

export function GameMenu({ table, page, onPage, shareRoute }: GameMenuProps): JSX.Element {
  const services = useServices();
  const { router, settings, newStamp } = services;
  const speed = useSelected(settings, (all) => all.speed);
  const match = useSelected(table.controller.match, (latest) => latest);
  const { record, position } = match;
  const close = (): void => onPage(null);

  if (page === 'keys') {
    return (
      <Sheet key={page} title={t('keys.title')} onClose={close}>
        <KeyList />
      </Sheet>
    );
  }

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
  const startAgain = (): void =>
    router.replace(routeToRecord(services, restart(match, newStamp())));
  const playAs = (ownSeat: number | null): void =>
    table.controller.jumpTo(withRecord(match, { ownSeat }));
  const people = record.players.filter(({ level }) => level === null).length;
  const personIsNext = !isOver(position) && record.players[seatToMove(position)].level === null;

  return (
    <Sheet key={page} title={t('menu.title')} onClose={close}>
      <div class="button-grid">
        {item(t('menu.newGame'), startAgain, position.played > 0)}
        {item(
          t('menu.lastChain'),
          () => table.controller.showAgain(match.lastChain, 'slow'),
          match.lastChain !== null,
        )}
        {item(t('menu.share'), () => shareRoute(linkTo(record, 'game')))}
        {record.ownSeat === null
          ? item(t('menu.byLink'), () => playAs(seatToMove(position)), people > 1 && personIsNext)
          : item(t('menu.onThisDevice'), () => playAs(null))}
        {item(
          t(record.players.length === 2 ? 'result.review' : 'result.replay'),
          () => router.go(gameRoute(ROUTES.review, record.id)),
          position.played > 0,
        )}
        {item(t('common.settings'), () => router.go(ROUTES.settings))}
        <Button onClick={() => onPage('keys')}>{t('keys.title')}</Button>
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
