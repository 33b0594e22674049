import { createStore, type Watchable } from '../core/store';
import { createWakeLock, type WakeLock } from './wake-lock';

export interface Display extends WakeLock {
  /** False on an iPhone, which has no Fullscreen API. */
  readonly canFillScreen: boolean;
  readonly fillsScreen: Watchable<boolean>;
  readonly toggleFullScreen: () => void;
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
    ...createWakeLock(),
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
