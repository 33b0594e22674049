import { onTestFinished, vi } from 'vitest';

/** Installs an empty localStorage. Its items are the keys of the object that is returned. */
export function fakeLocalStorage() {
  const methods = {
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key, text) => void (items[key] = text),
    removeItem: (key) => delete items[key],
  };
  const items = Object.create(methods);
  vi.stubGlobal('localStorage', items);
  vi.stubGlobal('addEventListener', () => {});
  onTestFinished(() => vi.unstubAllGlobals());
  const breakMethod = (name) =>
    vi.spyOn(methods, name).mockImplementation(() => {
      throw new DOMException('refused', 'SecurityError');
    });
  return { items, breakMethod };
}
