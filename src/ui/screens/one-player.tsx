import type { JSX } from 'preact';
import { LEVEL_RATINGS } from '../../core/levels';
import { patch } from '../../core/store';
import { t } from '../../locales/words';
import { plainSetup } from '../../match/game-record';
import { computer, type Player } from '../../match/player';
import { RATED_GAMES } from '../../profile/rated-games';
import { yourPlayer } from '../../profile/settings';
import { PRESETS } from '../../rules/rule-set';
import { useStore } from '../hooks';
import { nameOf } from '../names';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { LevelPicker } from '../parts/level-picker';
import { CatPicture, tintOf } from '../parts/picture';
import { StorageTrouble } from '../parts/storage-trouble';
import { UnreadValue } from '../parts/unread-value';
import {
  type NextRatedGame,
  ratingText,
  useNextRatedGame,
  useRatingHistory,
} from '../rival/use-rating';
import { useServices } from '../services';
import { startGame } from '../start-game';

/** Mode select's game against the computer: one of the six cats, or the rated rival. */
export function OnePlayer(): JSX.Element {
  const services = useServices();
  const { settings, router } = services;
  const values = useStore(settings);
  const { level, computerStarts, preset, isRated } = values;
  const you = yourPlayer(values);
  const rated = useNextRatedGame();
  const rival = isRated ? rated.pairing.rival : computer(level, you.cat);

  function start(): void {
    if (!isRated)
      startGame(
        services,
        plainSetup(PRESETS[preset], computerStarts ? [rival, you] : [you, rival]),
      );
    else if (rated.routeTo) router.go(rated.routeTo());
  }
  const heading = t('rivals.rival', {
    cat: nameOf(rival),
    level: isRated ? t('rating.rival') : t(`level.${level}`),
    rating: rival.rating ?? LEVEL_RATINGS[level],
  });
  return (
    <div class="mode-group" style={tintOf(rival.cat)}>
      <Button kind="primary mode" disabled={isRated && !rated.routeTo} onClick={start}>
        <span class="mode-cats">
          <CatPicture cat={rival.cat} mood="smug" />
        </span>
        <span>
          {t('modes.onePlayer')} <small class="rival">{heading}</small>{' '}
          <small>{isRated ? t('rating.line') : t(`levelLine.${level}`)}</small>
        </span>
      </Button>
      <LevelPicker
        level={level}
        onChange={(picked) => patch(settings, { level: picked, isRated: false })}
        rival={{
          cat: rated.pairing.rival.cat,
          isPicked: isRated,
          onPick: () => patch(settings, { isRated: true }),
        }}
      />
      {isRated ? <RatedTerms open={rated.open} /> : <WhoStarts rival={rival} />}
    </div>
  );
}

function WhoStarts({ rival }: { readonly rival: Player }): JSX.Element {
  const { settings } = useServices();
  const { computerStarts, preset } = useStore(settings);
  const cat = nameOf(rival);
  const [first, last] = computerStarts
    ? [t('rivals.catStarts', { cat }), t('modes.youLast')]
    : [t('rivals.youStart'), t('modes.catLast', { cat })];
  return (
    <Button
      kind="quiet who-starts"
      aria-live="polite"
      onClick={() => patch(settings, { computerStarts: !computerStarts })}
    >
      <Icon name="swap" />
      <b class="unseen">{t('rivals.whoStarts')}</b> <span>{first}</span>{' '}
      {PRESETS[preset].turns > 0 && <small>{last}</small>}
    </Button>
  );
}

function RatedTerms({ open }: Pick<NextRatedGame, 'open'>): JSX.Element {
  const { ratings } = useRatingHistory();
  if (open.fault) return <StorageTrouble fault={open.fault} />;
  return (
    <div class="rated-terms" role="status">
      <b>{ratingText(ratings)}</b>{' '}
      <small>{t(open.value ? 'rating.finishFirst' : 'rating.terms')}</small>
      <UnreadValue value={RATED_GAMES} />
    </div>
  );
}
