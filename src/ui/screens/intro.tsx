import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { patch } from '../../core/store';
import { loadWords, t } from '../../locales/words';
import type { Match } from '../../match/match';
import { useDelayed, useLoaded, useStore } from '../hooks';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { LiveCat } from '../parts/live-cat';
import { measureOf } from '../parts/measure';
import { tintOf } from '../parts/picture';
import { StorageTrouble } from '../parts/storage-trouble';
import { UpdateOffer } from '../parts/update-offer';
import { gameRoute, ROUTES } from '../routes';
import { type ShellServices, useShell } from '../services';
import './intro.css';
import { useLibrary } from '../use-library';

const LONGEST_WAIT_MILLISECONDS = 400;

/** Stored values that only play brings about. */
const SIGNS_OF_PLAY = ['puzzles', 'journey', 'badges', 'rating', 'live'];

async function visitOf({
  isStored,
  mayHoldGames,
  loadAll,
}: ShellServices): Promise<{ unfinished: Match | null; hasPlayed: boolean }> {
  const hasSigns = SIGNS_OF_PLAY.some(isStored);
  if (!hasSigns && !(await mayHoldGames())) return { unfinished: null, hasPlayed: false };
  const { library } = await loadAll();
  const unfinished = await library.latestInProgress();
  const hasPlayed = unfinished !== null || hasSigns || (await library.ids('finished')).length > 0;
  return { unfinished, hasPlayed };
}

/** A newcomer never fetches it. If it cannot be had, its room stays empty. */
function loadToday(): Promise<typeof import('../today/today') | null> {
  return Promise.all([import('../today/today'), loadWords('screens')]).then(
    ([today]) => today,
    () => null,
  );
}

export function Intro(): JSX.Element {
  const services = useShell();
  const { router, offline } = services;
  const [news, setNews] = useState(0);
  const { value: visit, fault } = useLibrary(() => visitOf(services), services, news);
  const { unfinished = null, hasPlayed } = visit ?? {};
  const waitedEnough = useDelayed(true, LONGEST_WAIT_MILLISECONDS);
  const waiting = !visit && !fault && !waitedEnough;
  const offlineReady = useStore(offline.ready);
  return (
    <div class="intro">
      <div class="intro-title">
        <h1>
          <span style={tintOf('mochi')}>{t('intro.titleStart')}</span>{' '}
          <span style={tintOf('biscuit')}>{t('intro.titleEnd')}</span>
        </h1>
        <p>{t('intro.tagline')}</p>
      </div>
      <Mascots />
      {/* Hidden for a moment while the saves are read, so that no button moves under a finger. */}
      <nav class="intro-menu" data-waiting={waiting || undefined}>
        <UpdateOffer />
        {fault && <StorageTrouble fault={fault} />}
        {hasPlayed === false && <TutorialOffer />}
        <Button kind="primary" onClick={() => router.go(ROUTES.modes)}>
          {t('common.play')}
        </Button>
        {hasPlayed && <TodayCard unfinished={unfinished} onNews={setNews} />}
        <div class="button-grid">
          <Button onClick={() => router.go(ROUTES.puzzles)}>{t('common.puzzles')}</Button>
          <Button onClick={() => router.go(ROUTES.cafe)}>{t('common.cafe')}</Button>
          {!hasPlayed && (
            <Button onClick={() => router.go(ROUTES.howToPlay)}>{t('common.howToPlay')}</Button>
          )}
          <Button onClick={() => router.go(ROUTES.history)}>{t('common.history')}</Button>
          <Button onClick={() => router.go(ROUTES.settings)}>{t('common.settings')}</Button>
          <InstallButton />
        </div>
        <p class="offline-state">
          {offlineReady && <Icon name="check" />}
          {offlineReady && t('intro.offlineReady')}
        </p>
      </nav>
    </div>
  );
}

interface TodayCardProps {
  readonly unfinished: Match | null;
  readonly onNews: (count: number) => void;
}

/** It has its size and CONTINUE at once. The rest is fetched, and fills the room kept for it. */
function TodayCard({ unfinished, onNews }: TodayCardProps): JSX.Element {
  const { router, isStored } = useShell();
  const today = useLoaded(loadToday, loadToday);
  return (
    <div class="today">
      {unfinished && (
        <Button onClick={() => router.go(gameRoute(ROUTES.play, unfinished.record.id))}>
          {t('intro.continue')}{' '}
          <small>{today && <today.ContinueDetail match={unfinished} />}</small>
        </Button>
      )}
      <div style={{ '--lines': isStored('drills') ? 3 : 2 }}>
        {today && <today.Today onNews={onNews} />}
      </div>
    </div>
  );
}

function Mascots(): JSX.Element {
  const { stage } = useShell();
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    stage.atom = measureOf(room);
    return () => {
      stage.atom = null;
    };
  }, []);
  return (
    <div class="mascots">
      <div ref={room}>
        <LiveCat cat="mochi" mood="smug" presence={0.5} />
        <LiveCat cat="biscuit" mood="calm" presence={0.5} />
      </div>
    </div>
  );
}

function InstallButton(): JSX.Element | null {
  const { router, installer } = useShell();
  const offer = useStore(installer.offer);
  if (offer === 'none') return null;
  const install = offer === 'prompt' ? installer.prompt : () => router.go(ROUTES.install);
  return <Button onClick={install}>{t('intro.install')}</Button>;
}

function TutorialOffer(): JSX.Element | null {
  const { router, settings } = useShell();
  if (useStore(settings).tutorialOffered) return null;
  return (
    <p class="offer card">
      <span>{t('intro.newHere')}</span>
      <Button kind="small" onClick={() => router.go(ROUTES.tutorial)}>
        {t('common.tutorial')}
      </Button>
      <Button
        kind="square"
        aria-label={t('intro.noTutorial')}
        onClick={() => patch(settings, { tutorialOffered: true })}
      >
        <Icon name="close" />
      </Button>
    </p>
  );
}
