import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameRecord } from '../../match/game-record';
import type { Match } from '../../match/match';
import type { Table } from '../../table/table';
import type { Services } from '../services';
import type { ResultActionsProps } from './result-actions';

export interface BannerProps {
  readonly table: Table;
  readonly onRules: () => void;
}

/** What an occasion, such as a level of the Journey, adds to the game's screen. */
export interface Hosting {
  /** It is there for the whole game, so it also keeps the occasion's records. */
  readonly Banner: FunctionComponent<BannerProps>;
  readonly Result: FunctionComponent<ResultActionsProps>;
  /** For NEW GAME in the menu. Without it the game cannot be started again. */
  readonly restart?: (services: Services, match: Match) => GameRecord;
}

/** Calls `keep` with the match now and at each change, before any of the change is shown. */
export function useKeeping({ controller }: Table, keep: (match: Match) => void): void {
  useLayoutEffect(() => {
    keep(controller.match.get());
    return controller.match.subscribe(keep);
  }, [controller]);
}
