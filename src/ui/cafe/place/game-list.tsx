import type { JSX } from 'preact';
import { cssColor } from '../../../core/color';
import { Button } from '../../parts/button';
import { Picture } from '../../parts/picture';
import { ROUTES } from '../../routes';
import { useServices } from '../../services';
import { CAFE } from '../../words/cafe';
import type { ListedGame } from './use-games';

export function GameList({ games }: { readonly games: readonly ListedGame[] }): JSX.Element {
  const { router } = useServices();
  return (
    <div class="page wide cafe-list">
      <h1>{CAFE.games}</h1>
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
              {card.title}{' '}
              <small>
                {best}
                {card.scoring === 'streak' && CAFE.forTwo}
              </small>
            </span>
          </Button>
        ))}
      </div>
      <Button onClick={() => router.go(ROUTES.cafeInside)}>{CAFE.inside}</Button>
    </div>
  );
}
