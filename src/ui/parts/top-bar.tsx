import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { patch } from '../../core/store';
import { t } from '../../locales/words';
import { useShortcuts, useStore } from '../hooks';
import { ROUTES } from '../routes';
import { useShell } from '../services';
import { Button } from './button';
import { Icon } from './icon';

/** Screens opened from a game, to which an iPhone has no Back button to return. */
const SIDE_TRIPS = [ROUTES.settings, ROUTES.review];

/** Whether a menu has been scrolled, so that its fields would slide among the buttons. */
function useScrolled(): boolean {
  const [scrolled, setScrolled] = useState(false);
  useLayoutEffect(() => {
    function onScroll({ target }: Event): void {
      if (target instanceof Element && target.matches('main')) setScrolled(target.scrollTop > 0);
    }
    addEventListener('scroll', onScroll, { capture: true, passive: true });
    return () => removeEventListener('scroll', onScroll, true);
  }, []);
  return scrolled;
}

export function TopBar(): JSX.Element {
  const { router, settings, display } = useShell();
  const route = useStore(router.route);
  const { muted } = useStore(settings);
  const fillsScreen = useStore(display.fillsScreen);
  const scrolled = useScrolled();
  const toggleMute = (): void => patch(settings, { muted: !settings.get().muted });
  useShortcuts({ s: toggleMute, f: display.toggleFullScreen });

  return (
    <header class="top-bar" data-solid={scrolled || undefined}>
      {route !== ROUTES.home && (
        <Button kind="small" onClick={() => router.go(ROUTES.home)}>
          {t('common.home')}
        </Button>
      )}
      {SIDE_TRIPS.some((start) => route.startsWith(start)) && (
        <Button
          kind="square back"
          aria-label={t('common.goBack')}
          onClick={() => router.back(ROUTES.home)}
        >
          <Icon name="previous" />
        </Button>
      )}
      <span class="gap" />
      {display.canFillScreen && (
        <Button
          kind="square"
          aria-label={t('common.fullScreen')}
          title={t('common.fullScreen')}
          aria-pressed={fillsScreen}
          aria-keyshortcuts="F"
          onClick={display.toggleFullScreen}
        >
          <Icon name={fillsScreen ? 'shrink' : 'expand'} />
        </Button>
      )}
      <Button
        kind="square"
        aria-label={t('common.mute')}
        title={t('common.mute')}
        aria-pressed={muted}
        aria-keyshortcuts="S"
        onClick={toggleMute}
      >
        <Icon name={muted ? 'muted' : 'sound'} />
      </Button>
    </header>
  );
}
