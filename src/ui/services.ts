import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Stage } from '../board/stage';
import type { Tune } from '../core/sound';
import type { Store, Watchable } from '../core/store';
import type { Stamp } from '../match/game-record';
import type { Opponent } from '../match/opponent';
import type { Device } from '../platform/device';
import type { Diagnosis } from '../platform/diagnosis';
import type { Display } from '../platform/display';
import type { EngineClient } from '../platform/engine-client';
import type { Installer } from '../platform/install';
import type { Notices } from '../platform/notices';
import type { OfflineState } from '../platform/offline';
import type { Router } from '../platform/router';
import type { TapGuard } from '../platform/tap-guard';
import type { Settings } from '../profile/settings';
import type { ValueStores } from '../storage/value-store';
import type { Library } from '../storage/library';

/** What is there from the first load. */
export interface ShellServices {
  readonly stage: Stage;
  /** Asks for a frame after a change to the stage. */
  readonly wake: () => void;
  /** As `wake`, but the page has the first frame to itself. */
  readonly giveWay: () => void;
  /** Whether the canvas works. */
  readonly drawing: Watchable<boolean>;
  /** Null is the house track. */
  readonly setTune: (tune: Tune | null) => void;
  readonly router: Router;
  readonly settings: Store<Settings>;
  readonly storeOf: ValueStores;
  /** Whether the stored value of this name has ever been written. */
  readonly isStored: (name: string) => boolean;
  readonly notices: Notices;
  readonly display: Display;
  readonly installer: Installer;
  readonly offline: OfflineState;
  readonly taps: TapGuard;
  /** Counts the times that a read of the library which failed has become worth asking again. */
  readonly freshStarts: Store<number>;
  /** False for a newcomer, whose intro then fetches no library. */
  readonly mayHoldGames: () => Promise<boolean>;
  /** Adds the rest to these. Every screen but the intro waits for it. */
  readonly loadAll: () => Promise<Services>;
}

export interface ScreenServices {
  readonly library: Library;
  readonly opponent: Opponent;
  readonly engine: EngineClient;
  readonly device: Device;
  /** Takes a moment, since it counts frames. */
  readonly diagnose: () => Promise<Diagnosis>;
  readonly randomSeed: () => number;
  readonly newStamp: () => Stamp;
}

/** All that the screens may ask of the outside world. */
export type Services = ShellServices & ScreenServices;

export const ServicesContext = createContext<ShellServices | Services | null>(null);

export function useShell(): ShellServices {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('no services were handed to the screens');
  return services;
}

export function useServices(): Services {
  const services: ShellServices | Services = useShell();
  if (!('library' in services)) throw new Error('a screen was shown before its services');
  return services as Services;
}
