import { createStore, type Watchable } from '../core/store';

/** `prompt`: the browser can install it for us. `steps`: an iPhone's owner must do it by hand. */
export type InstallOffer = 'prompt' | 'steps' | 'none';

export interface Installer {
  readonly offer: Watchable<InstallOffer>;
  readonly prompt: () => void;
  /** An iPhone or iPad, whose silent switch mutes the game. */
  readonly isAppleHandheld: boolean;
  /** Whether this window is the installed app, rather than a browser's tab. */
  readonly isInstalled: () => boolean;
}

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

export function createInstaller(): Installer {
  const offer = createStore<InstallOffer>(isAppleHandheld() && !isInstalled() ? 'steps' : 'none');
  let deferred: InstallPromptEvent | null = null;

  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    deferred = event as InstallPromptEvent;
    offer.set('prompt');
  });
  addEventListener('appinstalled', () => offer.set('none'));

  function prompt(): void {
    // Each offer can be used once; the browser makes another if this one is turned down.
    deferred?.prompt().catch(() => {});
    deferred = null;
    offer.set('none');
  }
  return { offer, prompt, isAppleHandheld: isAppleHandheld(), isInstalled };
}

function isInstalled(): boolean {
  const onHomeScreen = 'standalone' in navigator && navigator.standalone === true;
  return onHomeScreen || matchMedia('(display-mode: standalone)').matches;
}

export function isAppleHandheld(): boolean {
  // An iPad calls itself a Macintosh, but no Macintosh has a touch screen.
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}
