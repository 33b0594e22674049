/** `failed` leaves it to the screen to show the text for copying by hand. */
export type Shared = 'shared' | 'cancelled' | 'copied' | 'failed';

/** `needsTap`: the share sheet opens only during a tap, and the last one is too long ago. */
export type Saved = 'saved' | 'cancelled' | 'needsTap' | 'failed';

/** The small things that a phone or browser can do for us. */
export interface Device {
  readonly canVibrate: boolean;
  /** The full address of a route. */
  readonly addressOf: (route: string) => string;
  /** Through the share sheet where there is one, else the clipboard. */
  readonly share: (data: { url: string } | { text: string }) => Promise<Shared>;
  /** As a download, or through the share sheet in an installed iPhone app. */
  readonly saveFile: (file: File) => Promise<Saved>;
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
    saveFile,
    // Once is enough, as Firefox asks the player each time.
    persistStorage: () => (persisted ??= askToPersist()),
  };
}

async function share(data: { url: string } | { text: string }): Promise<Shared> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    if (isNamed(error, 'AbortError')) return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText('url' in data ? data.url : data.text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

async function saveFile(file: File): Promise<Saved> {
  // Only an installed iPhone or iPad app has this flag set, and there a download saves nothing.
  if (!('standalone' in navigator && navigator.standalone)) {
    download(file);
    return 'saved';
  }
  try {
    await navigator.share({ files: [file] });
    return 'saved';
  } catch (error) {
    if (isNamed(error, 'AbortError')) return 'cancelled';
    return isNamed(error, 'NotAllowedError') ? 'needsTap' : 'failed';
  }
}

function isNamed(error: unknown, name: string): boolean {
  return error instanceof DOMException && error.name === name;
}

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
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
