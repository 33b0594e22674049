import { SOCKET_PATH } from '../src/live/paths.ts';

/** The socket of the live server that a build names, or '' for the server of the page itself. */
export function liveSocketOf(server: string | undefined): string {
  if (!server) return '';
  const url = URL.parse(server.replace(/\/*$/, '/'));
  if (!url || !/^(http|ws)s?:$/.test(url.protocol)) {
    throw new Error('LIVE_SERVER must be an address, such as https://live.example.org');
  }
  return (url.origin + url.pathname).replace(/^http/, 'ws') + SOCKET_PATH;
}
