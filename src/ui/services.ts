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

/** All that the screens may ask of the outside world. */
export interface Services {
  readonly stage: Stage;
  /** Asks for a frame after a change to the stage. */
  readonly wake: () => void;
  /** Whether the canvas works. */
  readonly drawing: Watchable<boolean>;
  /** Null is the house track. */
  readonly setTune: (tune: Tune | null) => void;
  readonly router: Router;
  readonly settings: Store<Settings>;
  readonly storeOf: ValueStores;
  /** Whether the stored value of this name has ever been written. */
  readonly isStored: (name: string) => boolean;
  readonly library: Library;
  readonly opponent: Opponent;
  readonly engine: EngineClient;
  readonly notices: Notices;
  readonly display: Display;
  readonly installer: Installer;
  readonly offline: OfflineState;
  readonly taps: TapGuard;
  readonly device: Device;
  /** Takes a moment, since it counts frames. */
  readonly diagnose: () => Promise<Diagnosis>;
  readonly randomSeed: () => number;
  readonly newStamp: () => Stamp;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('no services were handed to the screens');
  return services;
}
