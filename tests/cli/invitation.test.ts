import { stripVTControlCharacters } from 'node:util';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { qrCode } from '../../src/cli/qr-code';
import { invitation } from '../../src/cli/serve';

/** A made-up computer. Nothing connects to these addresses. */
function computer(addressesByName) {
  const info = (address) => ({
    address,
    family: address.includes(':') ? 'IPv6' : 'IPv4',
    internal: ['127.0.0.1', '::1'].includes(address),
  });
  const all = Object.entries({ lo: ['127.0.0.1', '::1'], ...addressesByName });
  return Object.fromEntries(all.map(([name, addresses]) => [name, addresses.map(info)]));
}

const printed = (address, interfaces) => invitation({ address, port: 80 }, computer(interfaces));

test.each([
  ['0.0.0.0', { docker0: ['172.17.0.1'], wlan0: ['fe80::1', '192.168.1.7'] }, ['192.168.1.7']],
  ['0.0.0.0', { 'vEthernet (WSL)': ['172.20.0.1'], 'Wi-Fi': ['10.0.0.5'] }, ['10.0.0.5']],
  ['0.0.0.0', { utun3: ['10.8.0.2'], en1: ['169.254.3.4'], en0: ['10.1.1.2'] }, ['10.1.1.2']],
  ['0.0.0.0', { eth0: ['203.0.113.9'], wlan0: ['172.16.0.4'] }, ['172.16.0.4', '203.0.113.9']],
  ['0.0.0.0', { tailscale0: ['100.64.0.3'] }, ['100.64.0.3']],
  ['::', { en0: ['2001:db8::7', '192.168.1.7'] }, ['192.168.1.7']],
  ['::', { docker0: ['172.17.0.1'], en0: ['fe80::1', '2001:db8::7'] }, ['[2001:db8::7]']],
])('on %s with %j a phone is sent to %j', (bound, interfaces, hosts) => {
  const text = printed(bound, interfaces);
  const urls = hosts.map((host) => `http://${host}:80/`);
  expect(text.match(/http:\S+/g)).toEqual(['http://127.0.0.1:80/', ...urls]);
  expect(text).toContain(qrCode(urls[0]));
});

test.each([{}, { en0: ['2001:db8::7', '169.254.3.4'] }])('%j has no address to offer', (some) => {
  expect(printed('0.0.0.0', some).split('\n')).toEqual([
    'Critical Mass is at http://127.0.0.1:80/',
    'This computer is on no network, so a phone cannot reach it.',
  ]);
});

test('the QR code is black on white with a margin, whatever the theme', () => {
  const url = 'http://192.168.1.7:4173/';
  const lines = qrCode(url).split('\n');
  expect(lines.filter((line) => !line.startsWith('\x1b[38;5;16;48;5;231m'))).toEqual([]);
  const inked = lines.flatMap((line) => {
    const marks = stripVTControlCharacters(line).split('');
    return ['█▀', '█▄'].map((covering) => marks.map((mark) => covering.includes(mark)));
  });
  const { data, size } = encode(url, { border: 4 });
  expect(inked).toEqual([...data, Array(size).fill(false)]);
});
