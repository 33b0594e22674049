import type { JSX } from 'preact';
import { BadInput } from '../../core/bad-input';
import { useLoaded } from '../hooks';
import { importGame } from '../import-game';
import { Message } from '../parts/message';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import { COMMON } from '../words/common';
import { LINK } from '../words/menus';

/** Swaps a game link for the address of its stored game, so that a reload keeps later moves. */
export function OpenLink({ route }: ScreenProps): JSX.Element | null {
  const services = useServices();
  const fault = useLoaded(async () => {
    try {
      const stored = await importGame(services, route);
      if (services.router.route.get() === route) services.router.replace(stored);
      return null;
    } catch (error) {
      return error instanceof BadInput ? error.message : COMMON.trouble;
    }
  }, route);

  if (!fault) return null;
  return (
    <Message title={LINK.badTitle}>
      <p class="fault">{fault}</p>
      <p>{LINK.harmless}</p>
    </Message>
  );
}
