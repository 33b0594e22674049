import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

const EVERY_IPV4 = '0.0.0.0';
const EVERY_ADDRESS = '::';
/** Containers, virtual machines and tunnels: a phone on the same Wi-Fi reaches none of them. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|lx[cd]br|podman|cni|bridge\d|vmnet|vboxnet|u?tun|tap|wg|zt|tailscale)|vmware|virtualbox/i;
const HOME_NETWORK = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
const LINK_LOCAL = /^(169\.254\.|fe80:)/i;

export function isEveryInterface(bound: string): boolean {
  return bound === EVERY_IPV4 || bound === EVERY_ADDRESS;
}

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** Where a phone may find a server that is bound to every interface, the likeliest first. */
export function addressesForPhones(bound: string, interfaces: Interfaces): string[] {
  const usable = Object.entries(interfaces)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ ...info, name })))
    .filter(({ internal, address }) => !internal && !LINK_LOCAL.test(address))
    .filter(({ family }) => family === 'IPv4' || bound === EVERY_ADDRESS);
  const real = usable.filter(({ name }) => !VIRTUAL_INTERFACE.test(name));
  const candidates = real.length > 0 ? real : usable;
  const short = candidates.filter(({ family }) => family === 'IPv4');
  return (short.length > 0 ? short : candidates)
    .map(({ address }) => address)
    .sort((a, b) => Number(HOME_NETWORK.test(b)) - Number(HOME_NETWORK.test(a)));
}
