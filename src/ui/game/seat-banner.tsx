import type { ComponentChildren, JSX } from 'preact';
import type { CatId } from '../../core/cats';
import { t } from '../../locales/words';
import type { Player } from '../../match/player';
import { shortNameOf } from '../names';
import { Button } from '../parts/button';
import { CatPicture, tintOf } from '../parts/picture';

interface BannerProps {
  /** The player's own. */
  readonly cat: CatId;
  readonly onRules: () => void;
  readonly children: ComponentChildren;
}

export function Banner({ cat, onRules, children }: BannerProps): JSX.Element {
  return (
    <p class="seat-banner" style={tintOf(cat)}>
      <CatPicture cat={cat} mood="calm" />
      <span>{children}</span>
      <Button kind="small" onClick={onRules}>
        {t('byLink.rules')}
      </Button>
    </p>
  );
}

interface SeatBannerProps {
  readonly you: Player;
  readonly onRules: () => void;
}

/** A link may be somebody's first sight of the game. */
export function SeatBanner({ you, onRules }: SeatBannerProps): JSX.Element {
  const cat = t(`cat.${you.cat}`);
  return (
    <Banner cat={you.cat} onRules={onRules}>
      {you.name
        ? t('byLink.youAreNamed', { name: shortNameOf(you), cat })
        : t('byLink.youAre', { cat })}
    </Banner>
  );
}
