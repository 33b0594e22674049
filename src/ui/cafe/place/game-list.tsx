import type { JSX } from 'preact';
import { cssColor } from '../../../core/color';
import { say, t } from '../../../locales/words';
import { Button } from '../../parts/button';
import { Picture } from '../../parts/picture';
import { ROUTES } from '../../routes';
import { useServices } from '../../services';
import type { ListedGame } from './use-games';

export function GameList({ games }: { readonly games: readonly ListedGame[] }): JSX.Element {
  const { router } = useServices();
  return (
    <div class="page wide cafe-list">
      <h1>{t('cafe.games')}</h1>
      <div class="cafe-rows">
        {games.map(({ id, card, best }) => (
          <Button
            key={id}
            kind="tinted cafe-row"
            style={{ '--tint': cssColor(card.color) }}
            onClick={() => router.go(ROUTES.arcade + id)}
          >
            <Picture layers={[card.emblem]} />
            <span>
              {say(card.title)}{' '}
              <small>{card.scoring === 'streak' ? t('cafe.forTwo', { best }) : best}</small>
            </span>
          </Button>
        ))}
      </div>
      <Button onClick={() => router.go(ROUTES.cafeInside)}>{t('cafe.inside')}</Button>
    </div>
  );
}
