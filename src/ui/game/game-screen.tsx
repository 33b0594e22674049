import type { JSX } from 'preact';
import type { ScreenProps } from '../screen';
import { LiveGame } from './live-game';
import { StoredMatch } from './stored-match';

export function GameScreen({ route }: ScreenProps): JSX.Element {
  return (
    <StoredMatch route={route}>
      {(match) => <LiveGame key={match.record.id} first={match} />}
    </StoredMatch>
  );
}
