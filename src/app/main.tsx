import { render } from 'preact';
import { createStage } from '../board/stage';
import type { Cue } from '../core/sound';
import { createStore } from '../core/store';
import { keepWords } from '../locales/kept-words';
import { language, warmUpWords } from '../locales/words';
import { createDisplay } from '../platform/display';
import { startErrorLog } from '../platform/error-log';
import { createInstaller } from '../platform/install';
import { createNotices } from '../platform/notices';
import { startOffline } from '../platform/offline';
import { createRouter } from '../platform/router';
import { receiveShare } from '../platform/share-target';
import { clickWithAnyFinger } from '../platform/second-finger';
import { randomSeed } from '../platform/stamp';
import { guardTaps } from '../platform/tap-guard';
import { vibrateFor } from '../platform/vibration';
import { SETTINGS } from '../profile/settings';
import { mayHoldGames } from '../storage/traces';
import { createValueStores, isStored } from '../storage/value-store';
import { App } from '../ui/app';
import { ROUTES } from '../ui/routes';
import type { Services, ShellServices } from '../ui/services';
import { screenFor, warmUp } from './routes';
import { startCanvas } from './start-canvas';
import { startLanguage } from './start-language';
import { startSound } from './start-sound';

/** By then the first screen is up, and is still being read. */
const FIRST_LULL_MILLISECONDS = 400;

const canvas = document.querySelector('canvas');
const root = document.getElementById('app');
if (!canvas || !root) throw new Error('index.html lacks the canvas or the app element');

receiveShare(ROUTES.shared);

const errors = startErrorLog();
const notices = createNotices();
const storeOf = createValueStores(notices);
const settings = storeOf(SETTINGS);
const firstWords = startLanguage(settings, notices);
const stage = createStage(randomSeed());
const speaker = startSound(settings);

function play(cue: Cue): void {
  speaker.play(cue);
  if (settings.get().vibration) vibrateFor(cue);
}

async function keepLanguage(): Promise<void> {
  await firstWords;
  await keepWords(language.get());
}

const { loop, renderer, drawing } = startCanvas(canvas, stage, { play }, settings);
const examined = { entry: import.meta.url, loop, renderer, speaker, errors };

let loading: Promise<Services> | undefined;

function loadAll(): Promise<Services> {
  return (loading ??= import('./screen-services').then(({ startScreenServices }) =>
    Object.assign(services, startScreenServices(services, examined)),
  ));
}

const services: ShellServices = {
  wake: loop.wake,
  giveWay: loop.giveWay,
  drawing,
  stage,
  settings,
  setTune: (tune) => speaker.setTune(tune),
  storeOf,
  isStored,
  taps: guardTaps(),
  notices,
  router: createRouter(),
  display: createDisplay(),
  installer: createInstaller(),
  offline: startOffline(notices, language, keepLanguage),
  freshStarts: createStore(0),
  // Once there is a library, it may hold games in memory.
  mayHoldGames: async () => loading !== undefined || mayHoldGames(),
  loadAll,
};

language.subscribe(loop.wake);
clickWithAnyFinger();
void firstWords.then(() => {
  root.replaceChildren();
  render(<App services={services} screenFor={screenFor} />, root);
  setTimeout(warmUpWords, FIRST_LULL_MILLISECONDS);
  addEventListener('pointerdown', () => warmUp(loadAll), { once: true });
});
