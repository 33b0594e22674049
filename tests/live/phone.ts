import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { isFinal, Session } from '../../src/live/session';

export const PATIENCE = { timeout: 60_000, interval: 5 };
export const socketOf = (url) => `${url.replace('http', 'ws')}live/socket`;

/** The app's own session over a socket that keeps coming back. `meddle` may delay or repeat what it sends. */
export class Phone {
  /** Everything that it has been sent. */
  heard = [];
  isOn = true;

  constructor(urls, opening, meddle = (send) => send()) {
    this.urls = [urls].flat();
    this.secret = opening.secret ?? randomUUID();
    this.session = new Session({ v: 1, ...opening, secret: this.secret }, (text) => {
      const { socket } = this;
      meddle(() => socket.readyState === socket.OPEN && socket.send(text), JSON.parse(text));
    });
    this.connect();
    onTestFinished(() => this.close());
  }

  connect() {
    if (!this.isOn) return;
    this.urls.push(this.urls.shift());
    this.socket = new WebSocket(socketOf(this.urls.at(-1)))
      .on('open', () => this.session.opened())
      .on('error', () => {})
      .on('message', (data) => {
        this.heard.push(String(data));
        this.session.hear(String(data));
      })
      .on('close', () => {
        this.session.closed();
        if (!isFinal(this.view.refusal)) setTimeout(() => this.connect(), 50);
      });
  }

  get view() {
    return this.session.view.get();
  }

  get news() {
    return this.view.news;
  }

  get game() {
    return this.news.room.game;
  }

  /** Resolves to itself once it is in, or has been refused. */
  async answered() {
    await vi.waitUntil(() => this.view.isConnected || this.view.refusal, PATIENCE);
    return this;
  }

  /** With the step and the game's number as this phone knows them. */
  ask(type, fields = {}) {
    return this.session.ask({ type, step: this.news.room.step, game: this.game.number, ...fields });
  }

  sees(read) {
    return expect.poll(() => read(this.news), PATIENCE);
  }

  close() {
    this.isOn = false;
    this.socket.terminate();
  }
}

export const enter = (urls, code, more = {}, meddle) =>
  new Phone(urls, { type: 'enter', code, ...more }, meddle).answered();

export const create = (url, rules, clock = 0) =>
  new Phone(url, { type: 'create', rules, clock, name: 'Host', cat: 'mochi' }).answered();

/** A started game, with its phones by seat. They take the servers in turn. */
export async function seated(urls, rules, clock = 0, meddle) {
  const maker = await create(urls[0], rules, clock);
  const { code, game } = maker.news.room;
  maker.close();
  const from = (seat) => [...urls.slice(seat % urls.length), ...urls.slice(0, seat % urls.length)];
  const phones = [await enter(from(0), code, { secret: maker.secret }, meddle)];
  while (phones.length < game.players.length) {
    const guest = await enter(from(phones.length), code, {}, meddle);
    expect(await guest.ask('join', { name: `Guest ${phones.length}`, cat: 'mochi' })).toBe('done');
    phones.push(guest);
  }
  expect(await phones[0].ask('start')).toBe('done');
  await agreed(phones);
  return phones;
}

/** Waits until every phone has the same room. */
export function agreed(phones) {
  const versions = () => new Set(phones.map(({ news }) => JSON.stringify(news.room))).size;
  return expect.poll(versions, PATIENCE).toBe(1);
}

/** Each move is made by the next phone in turn. */
export async function play(phones, moves) {
  for (const [turn, cell] of moves.split(' ').entries()) {
    expect(await phones[turn % phones.length].ask('move', { cell })).toBe('done');
    await agreed(phones);
  }
}
