import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { STARS } from '../../learn/journey/attempt';
import {
  type Host,
  JOURNEY,
  type JourneyLevel,
  type Region,
  REGIONS,
} from '../../learn/journey/levels';
import { isBoss, isOpen, nextLevel, numberOf, regionOf } from '../../learn/journey/path';
import { t } from '../../locales/words';
import { JOURNEY_PROGRESS } from '../../profile/journey';
import { yourPlayer } from '../../profile/settings';
import { dotted } from '../joined';
import { Constellation, type Star } from '../parts/constellation';
import { Icon } from '../parts/icon';
import { CatPicture, tintOf } from '../parts/picture';
import { UnreadValue } from '../parts/unread-value';
import { useWide } from '../parts/use-wide';
import { starsText } from '../puzzles/symbols';
import { useServices } from '../services';
import { lessonRoute, levelRoute } from './journey-routes';
import { Planet } from './planet';
import { type Journey, levelTitle, useJourney } from './use-journey';
import { useRegion } from './use-region';

/** The sky is that of the region which crosses the middle of the window. */
const MIDDLE_LINE = '-50% 0px';

export function JourneyMap(): JSX.Element {
  const journey = useJourney();
  const next = nextLevel(journey.isWon);
  const { host } = regionOf(next ?? JOURNEY[JOURNEY.length - 1]);
  const [inView, setInView] = useState<Host>(host);
  const page = useRef<HTMLDivElement>(null);
  useRegion(host, inView);
  useEffect(() => {
    page.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <div ref={page} class="page journey-map">
      <h1>{t('journey.title')}</h1>
      <p class="aside">{dotted([tallyOf(JOURNEY, journey), !next && t('journey.allWon')])}</p>
      <UnreadValue value={JOURNEY_PROGRESS} />
      {REGIONS.map((region) => (
        <RegionOnMap
          region={region}
          journey={journey}
          nextRoute={next && journey.wayTo(next)}
          onSeen={() => setInView(region.host)}
        />
      ))}
    </div>
  );
}

function tallyOf(levels: readonly JourneyLevel[], { starsOf }: Journey): string {
  return t('journey.tally', {
    earned: levels.flatMap(starsOf).length,
    most: levels.length * STARS.length,
  });
}

interface RegionOnMapProps {
  readonly region: Region;
  readonly journey: Journey;
  /** That of the one stop on the map which stands out. */
  readonly nextRoute: string | undefined;
  readonly onSeen: () => void;
}

function RegionOnMap({ region, journey, nextRoute, onSeen }: RegionOnMapProps): JSX.Element {
  const { router, settings } = useServices();
  const { host, levels } = region;
  const { progress, starsOf, isWon, wayTo } = journey;
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && onSeen(),
      { rootMargin: MIDDLE_LINE },
    );
    if (section.current) watcher.observe(section.current);
    return () => watcher.disconnect();
  }, []);

  const style = tintOf(host);
  const isTaught = progress.lessons.includes(host);
  const lesson: Star = {
    label: t('journey.lessonLabel', { cat: t(`cat.${host}`), state: isTaught ? 'done' : 'new' }),
    face: <Icon name={isTaught ? 'check' : 'bulb'} />,
    caption: t('journey.lesson'),
    share: Number(isTaught),
    isNext: nextRoute === lessonRoute(host),
    style,
    onClick: () => router.go(lessonRoute(host)),
  };
  function stopAt(level: JourneyLevel): Star {
    const earned = starsOf(level).length;
    const isLocked = !isOpen(level, isWon);
    const title = levelTitle(level);
    const bossMood = earned > 0 ? 'crying' : 'smug';
    return {
      label: isLocked
        ? t('journey.lockedLabel', { title })
        : t('journey.levelLabel', { title, earned }),
      face: isBoss(level) ? (
        <CatPicture cat={host} mood={isLocked ? 'asleep' : bossMood} />
      ) : (
        <Planet level={level} you={yourPlayer(settings.get())} />
      ),
      caption: (
        <>
          {isLocked ? numberOf(level) : t(`stage.${level.id}.name`)}{' '}
          {!isLocked && <span class="stars">{starsText(earned)}</span>}
        </>
      ),
      share: earned / STARS.length,
      isNext: nextRoute === levelRoute(level),
      isLocked,
      style,
      onClick: () => router.go(isLocked ? levelRoute(level) : wayTo(level)),
    };
  }
  return (
    <section ref={section} class="region" style={style}>
      <h2>{t(`region.${host}`)}</h2>
      <p class="aside">{dotted([t(`regionLine.${host}`), tallyOf(levels, journey)])}</p>
      <Constellation
        stars={[lesson, ...levels.map(stopAt)]}
        perRow={useWide() ? 5 : 3}
        seed={numberOf(levels[0])}
      />
    </section>
  );
}
