import type { SoundState } from '../core/sound-state';
import type { ErrorKind } from './error-log';

export interface GraphicsFacts {
  /** Null without WebGL2, and while its context is lost. */
  readonly gpu: string | null;
  readonly contextLost: boolean;
  /** Null if no frames ran while it was measured. */
  readonly frameRate: number | null;
  /** The name of the step on screen; null if nothing is drawn. */
  readonly quality: 'high' | 'medium' | 'low' | 'lowest' | null;
}

/** Null is what the browser would not tell. */
export interface StorageFacts {
  readonly database: 'works' | 'fails' | 'silent';
  readonly localStorage: 'works' | 'fails';
  readonly persisted: boolean | null;
  readonly bytes: { readonly used: number; readonly allowed: number } | null;
}

export interface ErrorFacts {
  readonly kind: ErrorKind;
  readonly summary: string;
  readonly secondsAgo: number;
}

/** The state of the app on this device, for a bug report. */
export interface Diagnosis {
  readonly version: string;
  readonly build: string;
  readonly browser: string;
  readonly window: { readonly width: number; readonly height: number; readonly ratio: number };
  readonly graphics: GraphicsFacts;
  readonly sound: SoundState;
  readonly storage: StorageFacts;
  /** The latest first. */
  readonly errors: readonly ErrorFacts[];
}
