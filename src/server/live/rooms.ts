import { randomInt } from 'node:crypto';
import { CODE_LENGTH, randomLetters } from '../../live/codes';
import type { Creation } from '../../live/requests';
import { newRoom } from '../../live/room';
import type { RuleSet } from '../../rules/rule-set';
import { type HostParts, RoomHost } from './room-host';

const RANDOM_STEPS = 2 ** 32;
const unguessable = (): number => randomInt(RANDOM_STEPS) / RANDOM_STEPS;

/** The rooms that somebody is in, or is asking for, on this server. */
export class Rooms {
  private readonly held = new Map<string, { readonly host: RoomHost; holds: number }>();

  constructor(private readonly parts: HostParts) {}

  get count(): number {
    return this.held.size;
  }

  /** Resolves to the new room's code, once it is stored. */
  async create(key: string, rules: RuleSet, asked: Creation): Promise<string> {
    for (;;) {
      const code = randomLetters(CODE_LENGTH, unguessable);
      const room = newRoom(code, key, rules, asked, Date.now());
      if ((await this.parts.store.write(room, null)) !== null) return code;
    }
  }

  /** A room's host lives until everyone who holds it has let go. */
  hold(code: string): { readonly host: RoomHost; readonly letGo: () => void } {
    const entry = this.held.get(code) ?? { host: new RoomHost(code, this.parts), holds: 0 };
    this.held.set(code, entry);
    entry.holds++;
    const letGo = (): void => {
      if (--entry.holds > 0) return;
      entry.host.close();
      this.held.delete(code);
    };
    return { host: entry.host, letGo };
  }
}
