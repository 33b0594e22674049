import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Occasion } from '../../match/game-record';
import type { Match } from '../../match/match';
import { isOver } from '../../rules/position';
import { useLoaded } from '../hooks';
import { roomRoute } from '../live/live-routes';
import { gameRoute, ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { Trouble } from '../screens/trouble';
import { useServices } from '../services';
import type { Hosting } from './hosting';
import { GameInPlay } from './game-in-play';
import { StoredMatch } from './stored-match';

export function GameScreen({ route }: ScreenProps): JSX.Element {
  return (
    <StoredMatch route={route}>
      {(match) => {
        const { id, occasion } = match.record;
        if (!occasion) return <GameInPlay key={id} first={match} />;
        if (occasion.kind === 'live') return <ToRoom match={match} code={occasion.code} />;
        return <HostedGame key={id} first={match} occasion={occasion} />;
      }}
    </StoredMatch>
  );
}

/** A live game is played in its room, and once it is over there is only its review. */
function ToRoom({ match, code }: { readonly match: Match; readonly code: string }): null {
  const { router } = useServices();
  useLayoutEffect(() => {
    router.replace(
      isOver(match.position) ? gameRoute(ROUTES.review, match.record.id) : roomRoute({ code }),
    );
  }, []);
  return null;
}

type Hosted = Exclude<Occasion, { kind: 'live' }>;

async function hostingOf(occasion: Hosted): Promise<Hosting | undefined> {
  if (occasion.kind === 'rated') return (await import('../rival/hosting')).RATED_HOSTING;
  return (await import('../journey/hosting')).hostingOfLevel(occasion.level);
}

interface HostedGameProps {
  readonly first: Match;
  readonly occasion: Hosted;
}

/** Without its hosting a game would be played and not counted, so it waits for that. */
function HostedGame({ first, occasion }: HostedGameProps): JSX.Element | undefined {
  return useLoaded(
    () =>
      hostingOf(occasion).then(
        (hosting) => <GameInPlay first={first} hosting={hosting} />,
        () => <Trouble />,
      ),
    first,
  );
}
