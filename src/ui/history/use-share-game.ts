import type { JSX } from 'preact';
import { type Match, withRecord } from '../../match/match';
import { linkTo } from '../../match/to-link';
import { useShare } from '../parts/use-share';
import { useServices } from '../services';

export interface GameSharing {
  readonly shareGame: () => void;
  readonly sharePosition: (shown: Match) => void;
  readonly byHand: JSX.Element | null;
}

/** Shares a stored game. In a game by link, the moves that have left with it are final. */
export function useShareGame(match: Match): GameSharing {
  const { library } = useServices();
  const { shareRoute, byHand } = useShare();
  const { ownSeat, moves, sentMoves } = match.record;
  function onGone(): void {
    if (ownSeat === null || sentMoves === moves.length) return;
    void library.save(withRecord(match, { sentMoves: moves.length }));
  }
  return {
    shareGame: () => shareRoute(linkTo(match.record, 'game'), onGone),
    sharePosition: (shown) => shareRoute(linkTo(shown.record, 'position')),
    byHand,
  };
}
