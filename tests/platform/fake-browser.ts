import { onTestFinished, vi } from 'vitest';

/** One tab's history and address. As in a browser, a journey ends later, at `settle`. */
export function fakeBrowser(address) {
  let entries = [{ url: new URL(address, 'https://cats.example/app/'), state: null }];
  let index = 0;
  let listeners = [];
  let journey = 0;

  const entryFor = (state, url) => ({
    url: new URL(url, entries[index].url),
    state: structuredClone(state),
  });
  const announce = () => listeners.forEach((listener) => listener());
  const history = {
    get state() {
      return entries[index].state;
    },
    get length() {
      return entries.length;
    },
    replaceState: (state, _, url) => (entries[index] = entryFor(state, url)),
    pushState(state, _, url) {
      entries = [...entries.slice(0, index + 1), entryFor(state, url)];
      index++;
    },
    go: (steps) => (journey = steps),
  };
  vi.stubGlobal('history', history);
  vi.stubGlobal('location', new Proxy({}, { get: (_, part) => entries[index].url[part] }));
  vi.stubGlobal('addEventListener', (_, listener) => listeners.push(listener));
  onTestFinished(() => vi.unstubAllGlobals());

  function travel(steps) {
    if (steps === 0 || !entries[index + steps]) return;
    index += steps;
    announce();
  }

  return {
    /** The Back and Forward buttons. */
    travel,
    settle() {
      travel(journey);
      journey = 0;
    },
    /** A link or the address bar. */
    visit(hash) {
      history.pushState(null, '', hash);
      announce();
    },
    reload: () => (listeners = []),
    /** Only the present entry remains, as in a restored tab. */
    forgetThePast() {
      entries = [entries[index]];
      index = 0;
    },
    address: () => entries[index].url.href,
    /** From the oldest entry to the present one. */
    hashes: () => entries.slice(0, index + 1).map(({ url }) => url.hash),
  };
}
