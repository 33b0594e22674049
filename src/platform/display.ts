import { createStore, type Watchable } from '../core/store';

export interface Display {
  /** False on an iPhone, which has no Fullscreen API. */
  readonly canFillScreen: boolean;
  readonly fillsScreen: Watchable<boolean>;
  readonly toggleFullScreen: () => void;
  /** Keeps the screen on until the returned function is called. */
  readonly stayAwake: () => () => void;
}

export function createDisplay(): Display {
  const fillsScreen = createStore(false);
  document.addEventListener('fullscreenchange', () => {
    fillsScreen.set(document.fullscreenElement !== null);
  });
  return {
    canFillScreen: Boolean(document.fullscreenEnabled),
    fillsScreen,
    toggleFullScreen,
    stayAwake,
  };
}

function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const { fullscreenElement, documentElement } = document;
  const change = fullscreenElement
    ? document.exitFullscreen()
    : documentElement.requestFullscreen();
  change.catch(() => {});
}

function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  // The browser drops the lock whenever the page is hidden, and refuses it on a low battery.
  function request(): void {
    if (document.hidden || !('wakeLock' in navigator)) return;
    lock = navigator.wakeLock.request('screen').catch(() => null);
  }
  document.addEventListener('visibilitychange', request);
  request();
  return () => {
    document.removeEventListener('visibilitychange', request);
    lock.then((held) => held?.release()).catch(() => {});
  };
}
