import { createDevice } from '../platform/device';
import { EngineClient } from '../platform/engine-client';
import { newStamp, randomSeed } from '../platform/stamp';
import { createWorkerOpponent } from '../platform/worker-opponent';
import { Library } from '../storage/library';
import type { ScreenServices, ShellServices } from '../ui/services';
import type { Examined } from './diagnose';

/** What a newcomer's intro can do without. */
export function startScreenServices(
  { notices, freshStarts }: ShellServices,
  examined: Examined,
): ScreenServices {
  const engine = new EngineClient();
  const library = new Library(notices);
  library.freshStarts.subscribe((count) => freshStarts.set(count));
  return {
    library,
    engine,
    opponent: createWorkerOpponent(engine, notices),
    device: createDevice(),
    randomSeed,
    newStamp,
    diagnose: async () => (await import('./diagnose')).diagnose(examined),
  };
}
