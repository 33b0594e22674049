import { render } from 'preact';
import { createStage } from '../board/stage';
import { createDisplay } from '../platform/display';
import { EngineClient } from '../platform/engine-client';
import { createInstaller } from '../platform/install';
import { createKeptStore } from '../platform/kept-store';
import { Library } from '../platform/library';
import { createNotices } from '../platform/notices';
import { startOffline } from '../platform/offline';
import { createRouter } from '../platform/router';
import { newStamp, randomSeed } from '../platform/stamp';
import { createWorkerOpponent } from '../platform/worker-opponent';
import { NO_BADGES, readBadges } from '../profile/badges';
import { DEFAULT_SETTINGS, readSettings } from '../profile/settings';
import { App } from '../ui/app';
import type { Services } from '../ui/services';
import { screenFor, warmUp } from './routes';
import { startCanvas } from './start-canvas';
import { startSound } from './start-sound';

const canvas = document.querySelector('canvas');
const root = document.getElementById('app');
if (!canvas || !root) throw new Error('index.html lacks the canvas or the app element');

const notices = createNotices();
const settings = createKeptStore(
  { name: 'settings', initial: DEFAULT_SETTINGS, read: readSettings },
  notices,
);
const stage = createStage(randomSeed());
const speaker = startSound(settings);

const services: Services = {
  ...startCanvas(canvas, stage, speaker),
  stage,
  settings,
  badges: createKeptStore({ name: 'badges', initial: NO_BADGES, read: readBadges }, notices),
  notices,
  newStamp,
  router: createRouter(),
  library: new Library(notices),
  opponent: createWorkerOpponent(new EngineClient(), notices),
  display: createDisplay(),
  installer: createInstaller(),
  offline: startOffline(notices),
};

render(<App services={services} screenFor={screenFor} />, root);
addEventListener('pointerdown', warmUp, { once: true });
