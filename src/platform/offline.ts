import { Workbox } from 'workbox-window';
import { createStore, type Watchable } from '../core/store';
import type { Notices } from './notices';

const UPDATE_CHECK_MILLISECONDS = 60 * 60 * 1000;

export interface OfflineState {
  /** Whether everything is cached. */
  readonly ready: Watchable<boolean>;
  readonly updateWaiting: Watchable<boolean>;
  /** Reloads into the new version. Nothing else ever does, so no game is interrupted. */
  readonly applyUpdate: () => void;
}

/** `keepLanguage` caches the words of the language in use, which the precache leaves out. */
export function startOffline(
  notices: Notices,
  language: Watchable<string>,
  keepLanguage: () => Promise<void>,
): OfflineState {
  const ready = createStore(false);
  const updateWaiting = createStore(false);
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) {
    return { ready, updateWaiting, applyUpdate: () => location.reload() };
  }

  const { serviceWorker } = navigator;
  const workbox = new Workbox('./sw.js');
  let registration: ServiceWorkerRegistration | undefined;
  let asked = false;
  let checkedAt = Date.now();
  let controlled = serviceWorker.controller !== null;
  let isNews = !controlled;
  let keeping = Promise.resolve();

  /** One at a time, so that the language chosen last is the one that stays. */
  function keepInTurn(): void {
    if (!controlled) return;
    ready.set(false);
    const turn = keeping.then(keepLanguage).then(
      () => {
        ready.set(turn === keeping);
        if (isNews) notices.tell('offlineReady');
        isNews = false;
      },
      // Nothing is claimed, and it is tried again once the device is online.
      () => {},
    );
    keeping = turn;
  }

  function checkAgainSoon(): void {
    checkedAt = 0;
  }

  function offerIfWaiting(): void {
    // A first install passes through waiting too, and is no update.
    if (registration?.waiting && serviceWorker.controller) updateWaiting.set(true);
  }

  function followDownload(): void {
    const worker = registration?.installing;
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'redundant') checkAgainSoon();
      offerIfWaiting();
    });
  }

  // Workbox stops listening after one download, even one that failed, so its events are not used.
  async function register(): Promise<void> {
    registration = await workbox.register();
    registration?.addEventListener('updatefound', followDownload);
    followDownload();
    offerIfWaiting();
  }

  serviceWorker.addEventListener('controllerchange', () => {
    if (asked) location.reload();
    // Another tab took the update, and this one still runs the old code.
    else if (controlled) updateWaiting.set(true);
    else {
      controlled = true;
      keepInTurn();
    }
  });
  keepInTurn();
  language.subscribe(keepInTurn);
  addEventListener('online', () => ready.get() || keepInTurn());
  // A blocked service worker costs only offline play.
  register().catch(() => {});
  // An installed app can stay open for weeks without a page load to look for updates.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Date.now() - checkedAt < UPDATE_CHECK_MILLISECONDS) return;
    checkedAt = Date.now();
    registration?.update().catch(checkAgainSoon);
  });

  function applyUpdate(): void {
    asked = true;
    if (registration?.waiting) workbox.messageSkipWaiting();
    else location.reload();
  }
  return { ready, updateWaiting, applyUpdate };
}
