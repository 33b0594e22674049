import { render } from 'preact';
import { createStage } from '../board/stage';
import type { Cue } from '../core/sound';
import { createDevice } from '../platform/device';
import { createDisplay } from '../platform/display';
import { EngineClient } from '../platform/engine-client';
import { startErrorLog } from '../platform/error-log';
import { createInstaller } from '../platform/install';
import { createNotices } from '../platform/notices';
import { startOffline } from '../platform/offline';
import { createRouter } from '../platform/router';
import { receiveShare } from '../platform/share-target';
import { clickWithAnyFinger } from '../platform/second-finger';
import { newStamp, randomSeed } from '../platform/stamp';
import { guardTaps } from '../platform/tap-guard';
import { vibrateFor } from '../platform/vibration';
import { createWorkerOpponent } from '../platform/worker-opponent';
import { SETTINGS } from '../profile/settings';
import { createValueStores, isStored } from '../storage/value-store';
import { Library } from '../storage/library';
import { App } from '../ui/app';
import { ROUTES } from '../ui/routes';
import type { Services } from '../ui/services';
import { screenFor, warmUp } from './routes';
import { startCanvas } from './start-canvas';
import { startSound } from './start-sound';

const canvas = document.querySelector('canvas');
const root = document.getElementById('app');
if (!canvas || !root) throw new Error('index.html lacks the canvas or the app element');

receiveShare(ROUTES.shared);

const errors = startErrorLog();
const notices = createNotices();
const storeOf = createValueStores(notices);
const settings = storeOf(SETTINGS);
const engine = new EngineClient();
const stage = createStage(randomSeed());
const speaker = startSound(settings);

function play(cue: Cue): void {
  speaker.play(cue);
  if (settings.get().vibration) vibrateFor(cue);
}

const { loop, renderer, drawing } = startCanvas(canvas, stage, { play }, settings);
const examined = { entry: import.meta.url, loop, renderer, speaker, errors };

const services: Services = {
  wake: loop.wake,
  drawing,
  stage,
  settings,
  setTune: (tune) => speaker.setTune(tune),
  storeOf,
  isStored,
  device: createDevice(),
  taps: guardTaps(),
  randomSeed,
  notices,
  newStamp,
  router: createRouter(),
  library: new Library(notices),
  engine,
  opponent: createWorkerOpponent(engine, notices),
  display: createDisplay(),
  installer: createInstaller(),
  offline: startOffline(notices),
  diagnose: async () => (await import('./diagnose')).diagnose(examined),
};

clickWithAnyFinger();
root.replaceChildren();
render(<App services={services} screenFor={screenFor} />, root);
addEventListener('pointerdown', warmUp, { once: true });
