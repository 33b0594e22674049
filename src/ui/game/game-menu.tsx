import type { JSX } from 'preact';
import type { Table } from '../../table/table';
import { patch } from '../../core/store';
import { withRecord } from '../../match/match';
import { restart } from '../../match/series';
import { linkTo } from '../../match/to-link';
import { isOver, seatToMove } from '../../rules/position';
import { useSelected } from '../hooks';
import { Button } from '../parts/button';
import { Choice, optionsOf } from '../parts/choice';
import { KeyList } from '../parts/key-list';
import { Sheet } from '../parts/sheet';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import { routeToRecord } from '../start-game';
import { COMMON } from '../words/common';
import { MENU, RESULT } from '../words/game';
import { KEYS, SETTINGS_WORDS } from '../words/settings';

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
      <Sheet key={page} title={KEYS.title} onClose={close}>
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
    <Sheet key={page} title={MENU.title} onClose={close}>
      <div class="button-grid">
        {item(MENU.newGame, startAgain, position.played > 0)}
        {item(
          MENU.lastChain,
          () => table.controller.showAgain(match.lastChain, 'slow'),
          match.lastChain !== null,
        )}
        {item(MENU.share, () => shareRoute(linkTo(record, 'game')))}
        {record.ownSeat === null
          ? item(MENU.byLink, () => playAs(seatToMove(position)), people > 1 && personIsNext)
          : item(MENU.onThisDevice, () => playAs(null))}
        {item(
          RESULT.review(record.players.length),
          () => router.go(gameRoute(ROUTES.review, record.id)),
          position.played > 0,
        )}
        {item(COMMON.settings, () => router.go(ROUTES.settings))}
        <Button onClick={() => onPage('keys')}>{KEYS.title}</Button>
      </div>
      <Choice
        legend={SETTINGS_WORDS.speed}
        options={optionsOf(SETTINGS_WORDS.speeds)}
        value={speed}
        onChange={(picked) => patch(settings, { speed: picked })}
      />
    </Sheet>
  );
}
