/** From the address of the server. */
export const SOCKET_PATH = 'live/socket';
export const HEALTH_PATH = 'live/health';
