// The service worker imports this, to serve the kept language and to bring it along in an update.
import { isOfEdition, keepWords, openKeptWords } from '../locales/kept-words';
import { languageFor } from '../locales/languages';
import { languageOfFile } from '../locales/word-files';

/** The page's types have none for a service worker. */
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(answer: Promise<Response>): void;
}
declare const registration: ServiceWorkerRegistration;
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

/** A version from before there were languages has kept none, and so leads to English. */
async function renewWords(): Promise<void> {
  const latest = (await (await openKeptWords()).keys()).at(-1);
  await keepWords(languageFor(languageOfFile(latest?.url ?? '') ?? '', []));
}

async function dropOtherEditions(): Promise<void> {
  const cache = await openKeptWords();
  const old = (await cache.keys()).filter(({ url }) => !isOfEdition(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

async function answer(request: Request): Promise<Response> {
  return (await (await openKeptWords()).match(request, { ignoreVary: true })) ?? fetch(request);
}

// At a first install, the page keeps the language: only it can read the settings.
addEventListener('install', (event) => registration.active && event.waitUntil(renewWords()));
addEventListener('activate', (event) => event.waitUntil(dropOtherEditions()));
addEventListener('fetch', (event) => {
  if (languageOfFile(event.request.url)) event.respondWith(answer(event.request));
});
