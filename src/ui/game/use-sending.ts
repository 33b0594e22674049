import type { JSX } from 'preact';
import { type LinkKind, linkTo } from '../../match/to-link';
import type { Table } from '../../table/table';
import { useShare } from '../parts/use-share';

export interface Sending {
  readonly send: (kind: LinkKind) => void;
  readonly byHand: JSX.Element | null;
}

/** Shares the game's link. In a game by link, whatever it holds then counts as sent. */
export function useSending({ controller }: Table): Sending {
  const { shareRoute, byHand } = useShare();
  function send(kind: LinkKind): void {
    const { record } = controller.match.get();
    const link = linkTo(record, kind);
    shareRoute(link, () => {
      if (record.ownSeat === null) return;
      // The computer may have moved while the share sheet was open.
      const unsent = linkTo(controller.match.get().record, kind) !== link;
      controller.amend({ sentMoves: record.moves.length, unsent });
    });
  }
  return { send, byHand };
}
