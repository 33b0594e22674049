import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { mayOfferDraw, seatToResign } from '../../match/endings';
import type { Setup } from '../../match/game-record';
import { type Match, withRecord } from '../../match/match';
import { seatToMove } from '../../rules/position';
import type { Table } from '../../table/table';
import { useStore } from '../hooks';
import { KeyList } from '../parts/key-list';
import { LinkSetupSheet } from '../parts/link-setup-sheet';
import { MoreSheet } from '../parts/more-sheet';
import { Sheet } from '../parts/sheet';
import { DrawSheet, ResignSheet } from './ending-sheets';
import type { GameActions } from './game-controls';
import { GameMenu, type MenuPage } from './game-menu';
import { RulesSheet } from './rules-sheet';
import { useMoreOffers } from './use-more-offers';

interface GameSheetsProps {
  readonly table: Table;
  readonly page: MenuPage;
  readonly onPage: (page: MenuPage | null) => void;
  readonly actions: GameActions;
}

/** The menu, and the sheets that it leads to. One that the game has outrun gives way to the menu. */
export function GameSheets({ table, page, onPage, actions }: GameSheetsProps): JSX.Element {
  const { controller } = table;
  const match = useStore(controller.match);
  const resigner = seatToResign(match);
  const mover = seatToMove(match.position);
  const more = useMoreOffers(table, actions.share, onPage);
  const close = (): void => onPage(null);

  function decide(decided: Match): void {
    close();
    controller.decide(decided);
  }
  function playByLink({ players, allowsUndo, allowsHints, faceToFace }: Setup): void {
    decide(
      withRecord(match, {
        players,
        allowsUndo,
        allowsHints,
        faceToFace,
        ownSeat: mover,
        undone: [],
      }),
    );
  }

  if (page === 'keys') {
    return (
      <Sheet title={t('keys.title')} onClose={close}>
        <KeyList />
      </Sheet>
    );
  }
  if (page === 'more') return <MoreSheet offers={more} onClose={close} />;
  if (page === 'rules') return <RulesSheet rules={match.record.rules} onClose={close} />;
  if (page === 'resign' && resigner !== null) {
    return <ResignSheet match={match} seat={resigner} onDecide={decide} onClose={close} />;
  }
  if (page === 'draw' && mayOfferDraw(match)) {
    return <DrawSheet match={match} onDecide={decide} onClose={close} />;
  }
  if (page === 'byLink') {
    return (
      <LinkSetupSheet
        first={match.record}
        ownSeat={mover}
        offersRules={false}
        onStart={playByLink}
        onClose={close}
      />
    );
  }
  return <GameMenu table={table} onPage={onPage} actions={actions} hasMore={more.length > 0} />;
}
