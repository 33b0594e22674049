/** `failed` leaves it to the screen to show the text for copying by hand. */
export type Shared = 'shared' | 'copied' | 'failed';

/** The small things that a phone or browser can do for us. */
export interface Device {
  readonly canVibrate: boolean;
  /** The full address of a route. */
  readonly addressOf: (route: string) => string;
  /** Through the share sheet where there is one, else the clipboard. */
  readonly share: (data: { url: string } | { text: string }) => Promise<Shared>;
  readonly download: (name: string, json: string) => void;
  /** Asks the browser never to clear our storage, and resolves to whether it agrees. */
  readonly persistStorage: () => Promise<boolean>;
}

const DOWNLOAD_MILLISECONDS = 60_000;

export function createDevice(): Device {
  let persisted: Promise<boolean> | undefined;
  return {
    canVibrate: 'vibrate' in navigator,
    addressOf: (route) => location.origin + location.pathname + route,
    share,
    download,
    // Once is enough, as Firefox asks the player each time.
    persistStorage: () => (persisted ??= askToPersist()),
  };
}

async function share(data: { url: string } | { text: string }): Promise<Shared> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText('url' in data ? data.url : data.text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

function download(name: string, json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

async function askToPersist(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}
