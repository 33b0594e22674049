import type { FunctionComponent } from 'preact';

export interface ScreenProps {
  readonly route: string;
}

export type Screen = FunctionComponent<ScreenProps>;

export type ScreenLoader = () => Promise<Screen>;
