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

export function startOffline(notices: Notices): OfflineState {
  const ready = createStore(false);
  const updateWaiting = createStore(false);
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) {
    return { ready, updateWaiting, applyUpdate: () => location.reload() };
  }

  const workbox = new Workbox('./sw.js');
  let waiting = false;
  let asked = false;
  let checkedAt = Date.now();
  ready.set(navigator.serviceWorker.controller !== null);

  workbox.addEventListener('waiting', () => {
    waiting = true;
    updateWaiting.set(true);
  });
  workbox.addEventListener('controlling', () => {
    waiting = false;
    if (asked) location.reload();
    // Another tab took the update, and this one still runs the old code.
    else if (ready.get()) updateWaiting.set(true);
    else notices.tell('offlineReady');
    ready.set(true);
  });
  // A blocked service worker costs only offline play.
  workbox.register().then(
    () => {
      // An installed app can stay open for weeks without a page load to look for updates.
      document.addEventListener('visibilitychange', () => {
        if (document.hidden || Date.now() - checkedAt < UPDATE_CHECK_MILLISECONDS) return;
        checkedAt = Date.now();
        workbox.update().catch(() => {});
      });
    },
    () => {},
  );

  function applyUpdate(): void {
    asked = true;
    if (waiting) workbox.messageSkipWaiting();
    else location.reload();
  }
  return { ready, updateWaiting, applyUpdate };
}
