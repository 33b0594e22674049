import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { patch } from '../../core/store';
import { turnCountOf } from '../../match/turn-count';
import { useDelayed, useStore } from '../hooks';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { LiveCat } from '../parts/live-cat';
import { measureOf } from '../parts/measure';
import { tintOf } from '../parts/picture';
import { StorageTrouble } from '../parts/storage-trouble';
import { UpdateOffer } from '../parts/update-offer';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import './intro.css';
import { useLibrary } from '../use-library';
import { COMMON, INTRO, nameOf } from '../words/common';

const LONGEST_WAIT_MILLISECONDS = 400;

export function Intro(): JSX.Element {
  const { router, library, offline } = useServices();
  const { value: unfinished, fault } = useLibrary(() => library.latestInProgress(), library);
  const waitedEnough = useDelayed(true, LONGEST_WAIT_MILLISECONDS);
  const waiting = unfinished === undefined && !fault && !waitedEnough;
  const offlineReady = useStore(offline.ready);
  return (
    <div class="intro">
      <div class="intro-title">
        <h1>
          <span style={tintOf('mochi')}>{INTRO.title[0]}</span>{' '}
          <span style={tintOf('biscuit')}>{INTRO.title[1]}</span>
        </h1>
        <p>{INTRO.tagline}</p>
      </div>
      <Mascots />
      {/* Hidden for a moment while the saves are read, so that no button moves under a finger. */}
      <nav class="intro-menu" data-waiting={waiting || undefined}>
        <UpdateOffer />
        {fault && <StorageTrouble fault={fault} />}
        {unfinished === null && <TutorialOffer />}
        {unfinished && (
          <Button
            kind="primary"
            style={tintOf('biscuit')}
            detail={INTRO.continueDetail(
              unfinished.record.players.map(nameOf),
              turnCountOf(unfinished).turn,
            )}
            onClick={() => router.go(gameRoute(ROUTES.play, unfinished.record.id))}
          >
            {INTRO.continue}
          </Button>
        )}
        <Button kind="primary" onClick={() => router.go(ROUTES.modes)}>
          {COMMON.play}
        </Button>
        <div class="button-grid">
          <Button onClick={() => router.go(ROUTES.puzzles)}>{COMMON.puzzles}</Button>
          <Button onClick={() => router.go(ROUTES.cafe)}>{COMMON.cafe}</Button>
          <Button onClick={() => router.go(ROUTES.howToPlay)}>{COMMON.howToPlay}</Button>
          <Button onClick={() => router.go(ROUTES.history)}>{COMMON.history}</Button>
          <Button onClick={() => router.go(ROUTES.settings)}>{COMMON.settings}</Button>
          <InstallButton />
        </div>
        <p class="offline-state">
          {offlineReady && <Icon name="check" />}
          {offlineReady && INTRO.offlineReady}
        </p>
      </nav>
    </div>
  );
}

function Mascots(): JSX.Element {
  const { stage } = useServices();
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
  const { router, installer } = useServices();
  const offer = useStore(installer.offer);
  if (offer === 'none') return null;
  const install = offer === 'prompt' ? installer.prompt : () => router.go(ROUTES.install);
  return <Button onClick={install}>{INTRO.install}</Button>;
}

function TutorialOffer(): JSX.Element | null {
  const { router, settings } = useServices();
  if (useStore(settings).tutorialOffered) return null;
  return (
    <p class="offer card">
      <span>{INTRO.newHere}</span>
      <Button kind="small" onClick={() => router.go(ROUTES.tutorial)}>
        {COMMON.tutorial}
      </Button>
      <Button
        kind="square"
        aria-label={INTRO.noTutorial}
        onClick={() => patch(settings, { tutorialOffered: true })}
      >
        <Icon name="close" />
      </Button>
    </p>
  );
}
