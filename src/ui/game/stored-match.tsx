import type { JSX } from 'preact';
import type { Match } from '../../match/match';
import { percentDecode } from '../../rules/pasted-text';
import { useLoaded } from '../hooks';
import { Message } from '../parts/message';
import { useServices } from '../services';
import { GAME } from '../words/game';

interface StoredMatchProps {
  /** Made by `gameRoute`. */
  readonly route: string;
  readonly children: (match: Match) => JSX.Element;
}

/** Loads the game that a route names, or says that it is not there. */
export function StoredMatch({ route, children }: StoredMatchProps): JSX.Element | null {
  const { library } = useServices();
  const id = percentDecode(route.split('/')[2] ?? '');
  const match = useLoaded(() => library.load(id), id);
  if (match === undefined) return null;
  if (match) return children(match);
  return (
    <Message title={GAME.missingTitle}>
      <p>{GAME.missing}</p>
    </Message>
  );
}
