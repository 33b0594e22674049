import type { JSX } from 'preact';
import { percentDecode } from '../../rules/pasted-text';
import { useLoaded } from '../hooks';
import { Message } from '../parts/message';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import { GAME } from '../words/game';
import { LiveGame } from './live-game';

export function GameScreen({ route }: ScreenProps): JSX.Element | null {
  const { library } = useServices();
  const id = percentDecode(route.slice(ROUTES.play.length));
  const match = useLoaded(() => library.load(id), id);
  if (match === undefined) return null;
  if (match) return <LiveGame key={id} first={match} />;
  return (
    <Message title={GAME.missingTitle}>
      <p>{GAME.missing}</p>
    </Message>
  );
}
