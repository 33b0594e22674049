import type { JSX } from 'preact';
import type { Occasion } from '../../match/game-record';
import type { Match } from '../../match/match';
import { useLoaded } from '../hooks';
import type { ScreenProps } from '../screen';
import { Trouble } from '../screens/trouble';
import type { Hosting } from './hosting';
import { LiveGame } from './live-game';
import { StoredMatch } from './stored-match';

export function GameScreen({ route }: ScreenProps): JSX.Element {
  return (
    <StoredMatch route={route}>
      {(match) => {
        const { id, occasion } = match.record;
        if (!occasion) return <LiveGame key={id} first={match} />;
        return <HostedGame key={id} first={match} occasion={occasion} />;
      }}
    </StoredMatch>
  );
}

async function hostingOf(occasion: Occasion): Promise<Hosting | undefined> {
  if (occasion.kind === 'rated') return (await import('../rival/hosting')).RATED_HOSTING;
  return (await import('../journey/hosting')).hostingOfLevel(occasion.level);
}

interface HostedGameProps {
  readonly first: Match;
  readonly occasion: Occasion;
}

/** Without its hosting a game would be played and not counted, so it waits for that. */
function HostedGame({ first, occasion }: HostedGameProps): JSX.Element | undefined {
  return useLoaded(
    () =>
      hostingOf(occasion).then(
        (hosting) => <LiveGame first={first} hosting={hosting} />,
        () => <Trouble />,
      ),
    first,
  );
}
