import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import compression from '@polka/compression';
import sirv from 'sirv';

const METHODS = ['GET', 'HEAD'];
/** The build puts a hash of their contents in these names, so what they name never changes. */
const HASHED_FILE = /^\/assets\/[\w.-]+-[\w-]{8}\.\w+$/;
const KEEP_FOR_A_YEAR = 'public, max-age=31536000, immutable';
const ASK_EVERY_TIME = 'no-cache';
const PLAIN_RANGE = /^bytes=(\d{1,15})-([1-9]\d{0,14})?$/;

/** Serves a built app. Whatever goes wrong costs one answer, and never the process. */
export function staticFiles(folder: string): RequestListener {
  // `dev` looks at the disk for each request, so a rebuild is served without a restart.
  const sendFile = sirv(folder, { dev: true, etag: true, setHeaders: setCacheLife });
  const compress = compression({ mimes: /text|javascript|json|xml/ });

  return (request, response) => {
    if (!METHODS.includes(request.method ?? '')) {
      response.writeHead(405, { Allow: METHODS.join(', ') }).end();
      return;
    }
    // HTTP lets a server answer any range with the whole file.
    if (!hasPlainRange(request)) delete request.headers.range;
    response.setHeader('Vary', 'Accept-Encoding');
    watchOverFile(response);
    try {
      // A range counts the bytes of the file as it lies on the disk.
      if (request.headers.range) sendFile(request, response);
      else compress(request, response, () => sendFile(request, response));
    } catch {
      response.destroy();
    }
  };
}

/** The ranges that sirv reads rightly: one, forwards, from a given start, and with no condition. */
function hasPlainRange({ headers }: IncomingMessage): boolean {
  const range = PLAIN_RANGE.exec(headers.range ?? '');
  if (!range || headers['if-range']) return false;
  const [, first, last = Infinity] = range;
  return Number(first) <= Number(last);
}

function setCacheLife(response: ServerResponse, path: string): void {
  // A range may yet be refused, and no cache should keep that for a year.
  const lasting = HASHED_FILE.test(path) && !response.req.headers.range;
  response.setHeader('Cache-Control', lasting ? KEEP_FOR_A_YEAR : ASK_EVERY_TIME);
}

/** sirv neither hears a file that fails to open, nor closes one whose reader has left. */
function watchOverFile(response: ServerResponse): void {
  let file: Readable | undefined;
  // Both are added now, since compression takes over the listeners that come after it.
  response.on('pipe', (source) => (file = source.on('error', () => response.destroy())));
  response.on('close', () => file?.destroy());
}
