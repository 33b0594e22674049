import type { FunctionComponent } from 'preact';

export interface ScreenProps {
  readonly route: string;
}

export type Screen = FunctionComponent<ScreenProps>;

export type ScreenLoader = () => Promise<Screen>;

/** Fetches a screen with its words and, through `loadAll`, its services. */
export type RouteLoader = (loadAll: () => Promise<unknown>) => Promise<Screen>;
