import type { JSX } from 'preact';
import { isEasedGame, starsIn } from '../../learn/journey/attempt';
import { speakerOf } from '../../learn/journey/level';
import { JOURNEY, type JourneyLevel } from '../../learn/journey/levels';
import { numberOf } from '../../learn/journey/path';
import { t } from '../../locales/words';
import type { ResultActionsProps } from '../game/result-actions';
import { Button } from '../parts/button';
import { tintOf } from '../parts/picture';
import { gameRoute, ROUTES, WHY_PART } from '../routes';
import { useServices } from '../services';
import { StarList } from './star-list';
import { startLevel } from './start-level';
import { levelTitle, useJourney } from './use-journey';

export function LevelResult(
  props: ResultActionsProps & { readonly level: JourneyLevel },
): JSX.Element {
  const { level, match, onPutAside } = props;
  const services = useServices();
  const { router } = services;
  const { deservesHelp, wayTo } = useJourney();
  const stars = starsIn(level, match);
  const hasWon = stars.length > 0;
  const next = JOURNEY.at(numberOf(level));
  const cat = speakerOf(level);
  const offersHelp = !hasWon && deservesHelp(level);
  const review = gameRoute(ROUTES.review, match.record.id);
  const again = (isEased: boolean): void => startLevel(services, level, isEased);
  const line = hasWon ? t(`stage.${level.id}.after`) : t(`consolation.${level.idea}`);
  return (
    <>
      {hasWon && <StarList level={level} earned={stars} />}
      <p class="quip" style={tintOf(cat)}>
        {t('journey.says', { cat: t(`cat.${cat}`), line })}
      </p>
      {hasWon && next && (
        <Button
          kind="primary"
          detail={levelTitle(next)}
          onClick={() => router.replace(wayTo(next))}
        >
          {t('tutorial.next')}
        </Button>
      )}
      {hasWon && !next && <p class="earned">{t('journey.end')}</p>}
      {!hasWon && (
        <Button kind="primary" onClick={() => again(false)}>
          {t('tutorial.again')}
        </Button>
      )}
      {offersHelp && (
        <Button kind="tinted" detail={t('journey.handicapDetail')} onClick={() => again(true)}>
          {t('journey.handicap')}
        </Button>
      )}
      <div class="button-grid">
        {offersHelp ? (
          <Button kind="tinted" onClick={() => router.go(`${review}/${WHY_PART}`)}>
            {t('journey.why')}
          </Button>
        ) : (
          <Button onClick={() => router.go(review)}>{t('result.review')}</Button>
        )}
        <Button onClick={onPutAside}>{t('result.seeBoard')}</Button>
        {hasWon && (
          <Button onClick={() => again(false)}>
            {t(isEasedGame(match.record) ? 'journey.noHandicap' : 'result.playAgain')}
          </Button>
        )}
        <Button onClick={() => router.go(ROUTES.journey)}>{t('journey.map')}</Button>
      </div>
    </>
  );
}
