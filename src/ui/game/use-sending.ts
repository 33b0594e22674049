import type { JSX } from 'preact';
import { type LinkKind, linkTo } from '../../match/to-link';
import type { Table } from '../../table/table';
import { useShare } from '../parts/use-share';

export interface Sending {
  readonly send: (kind: LinkKind) => void;
  readonly byHand: JSX.Element | null;
}

/** Shares the game's link. In a game by link, its moves are then final. */
export function useSending({ controller }: Table): Sending {
  const { shareRoute, byHand } = useShare();
  function send(kind: LinkKind): void {
    const { record } = controller.match.get();
    const link = linkTo(record, kind);
    shareRoute(link, () => {
      if (record.ownSeat === null) return;
      const now = controller.match.get().record;
      // Only a reply seats a friend, and the computer may have moved behind the share sheet.
      const unsent = kind === 'reply' ? linkTo(now, kind) !== link : now.unsent;
      controller.amend({ sentMoves: record.moves.length, unsent });
    });
  }
  return { send, byHand };
}
