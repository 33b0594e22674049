import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { language } from '../locales/words';
import { useLoaded, useStore } from './hooks';
import { NoticeBar } from './parts/notice-bar';
import { TopBar } from './parts/top-bar';
import type { RouteLoader, Screen } from './screen';
import { Trouble } from './screens/trouble';
import { ServicesContext, type ShellServices } from './services';
import './base.css';
import './parts/controls.css';
import './scripts.css';

interface AppProps {
  readonly services: ShellServices;
  readonly screenFor: (route: string) => RouteLoader;
}

export function App({ services, screenFor }: AppProps): JSX.Element {
  const route = useStore(services.router.route);
  const drawing = useStore(services.drawing);
  // Every screen is worded afresh in a new language, and keeps its state.
  useStore(language);
  const load = screenFor(route);
  const Loaded = useLoaded(() => load(services.loadAll).catch((): Screen => Trouble), load);
  const [failure, clearFailure] = useErrorBoundary((error) => console.error(error));
  const Shown = failure ? Trouble : Loaded;
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(clearFailure, [route]);
  // Not when a screen arrives in the emptied page, whose layout this would force.
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
  }, [route, failure]);
  useLayoutEffect(() => {
    // The button that led here is gone, so keyboards and screen readers need a new place to start.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
    services.wake();
  }, [Shown, route]);

  return (
    <ServicesContext.Provider value={services}>
      <div class={drawing ? 'app' : 'app plain'}>
        <TopBar />
        <main ref={main} tabIndex={-1}>
          {Shown && <Shown route={route} />}
        </main>
        <NoticeBar />
      </div>
    </ServicesContext.Provider>
  );
}
