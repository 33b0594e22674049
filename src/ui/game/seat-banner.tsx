import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Player } from '../../match/player';
import { shortNameOf } from '../names';
import { Button } from '../parts/button';
import { CatPicture, tintOf } from '../parts/picture';

interface SeatBannerProps {
  readonly you: Player;
  readonly onRules: () => void;
}

/** A link may be somebody's first sight of the game. */
export function SeatBanner({ you, onRules }: SeatBannerProps): JSX.Element {
  const cat = t(`cat.${you.cat}`);
  return (
    <p class="seat-banner" style={tintOf(you.cat)}>
      <CatPicture cat={you.cat} mood="calm" />
      <span>
        {you.name
          ? t('byLink.youAreNamed', { name: shortNameOf(you), cat })
          : t('byLink.youAre', { cat })}
      </span>
      <Button kind="small" onClick={onRules}>
        {t('byLink.rules')}
      </Button>
    </p>
  );
}
