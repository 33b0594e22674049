import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { useLoaded } from '../hooks';
import { faultOf, importGame } from '../import-game';
import { Message } from '../parts/message';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import { Trouble } from './trouble';

/** Swaps a game link for the address of its stored game, so that a reload keeps later moves. */
export function OpenLink({ route }: ScreenProps): JSX.Element | null {
  const services = useServices();
  const failure = useLoaded(async () => {
    try {
      const stored = await importGame(services, route);
      if (services.router.route.get() === route) services.router.replace(stored);
      return null;
    } catch (error) {
      return { error };
    }
  }, route);

  if (!failure) return null;
  const fault = faultOf(failure.error);
  if (!fault) return <Trouble />;
  return (
    <Message title={t('link.badTitle')}>
      <p class="fault">{fault}</p>
      <p>{t('link.harmless')}</p>
    </Message>
  );
}
