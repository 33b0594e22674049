import { type Message, message } from '../../../core/message';
import type { Kind } from './tuning';

export interface Voice {
  readonly name: Message;
  /** Its sentence on the last page. */
  readonly epitaph: Message;
  /** In a crowd some are left out, from the last but one backwards. */
  readonly says: readonly Message[];
  /** Whether it will not walk on with the cat. */
  readonly stays?: boolean;
  /** If nobody was killed: what it left by the body, and what it said there. */
  readonly gift: readonly [thing: Message, ...said: Message[]];
}

export const VOICES: Readonly<Record<Kind, Voice>> = {
  slime: {
    name: message('thePath.slime.name'),
    epitaph: message('thePath.slime.epitaph'),
    says: [
      message('thePath.slime.says.1'),
      message('thePath.slime.says.2'),
      message('thePath.slime.says.3'),
      message('thePath.slime.says.4'),
      message('thePath.slime.says.5'),
      message('thePath.slime.says.6'),
    ],
    gift: [message('thePath.slime.gift.1'), message('thePath.slime.gift.2')],
  },
  bat: {
    name: message('thePath.bat.name'),
    epitaph: message('thePath.bat.epitaph'),
    says: [
      message('thePath.bat.says.1'),
      message('thePath.bat.says.2'),
      message('thePath.bat.says.3'),
      message('thePath.bat.says.4'),
      message('thePath.bat.says.5'),
      message('thePath.bat.says.6'),
    ],
    gift: [message('thePath.bat.gift.1'), message('thePath.bat.gift.2')],
  },
  skeleton: {
    name: message('thePath.skeleton.name'),
    epitaph: message('thePath.skeleton.epitaph'),
    says: [
      message('thePath.skeleton.says.1'),
      message('thePath.skeleton.says.2'),
      message('thePath.skeleton.says.3'),
      message('thePath.skeleton.says.4'),
      message('thePath.skeleton.says.5'),
      message('thePath.skeleton.says.6'),
    ],
    gift: [message('thePath.skeleton.gift.1'), message('thePath.skeleton.gift.2')],
  },
  spider: {
    name: message('thePath.spider.name'),
    epitaph: message('thePath.spider.epitaph'),
    stays: true,
    says: [
      message('thePath.spider.says.1'),
      message('thePath.spider.says.2'),
      message('thePath.spider.says.3'),
      message('thePath.spider.says.4'),
      message('thePath.spider.says.5'),
      message('thePath.spider.says.6'),
    ],
    gift: [message('thePath.spider.gift.1'), message('thePath.spider.gift.2')],
  },
  mouse: {
    name: message('thePath.mouse.name'),
    epitaph: message('thePath.mouse.epitaph'),
    says: [
      message('thePath.mouse.says.1'),
      message('thePath.mouse.says.2'),
      message('thePath.mouse.says.3'),
      message('thePath.mouse.says.4'),
      message('thePath.mouse.says.5'),
      message('thePath.mouse.says.6'),
    ],
    gift: [message('thePath.mouse.gift.1'), message('thePath.mouse.gift.2')],
  },
  toad: {
    name: message('thePath.toad.name'),
    epitaph: message('thePath.toad.epitaph'),
    says: [
      message('thePath.toad.says.1'),
      message('thePath.toad.says.2'),
      message('thePath.toad.says.3'),
      message('thePath.toad.says.4'),
      message('thePath.toad.says.5'),
      message('thePath.toad.says.6'),
    ],
    gift: [message('thePath.toad.gift.1'), message('thePath.toad.gift.2')],
  },
  serpent: {
    name: message('thePath.serpent.name'),
    epitaph: message('thePath.serpent.epitaph'),
    stays: true,
    says: [
      message('thePath.serpent.says.1'),
      message('thePath.serpent.says.2'),
      message('thePath.serpent.says.3'),
      message('thePath.serpent.says.4'),
      message('thePath.serpent.says.5'),
      message('thePath.serpent.says.6'),
    ],
    gift: [
      message('thePath.serpent.gift.1'),
      message('thePath.serpent.gift.2'),
      message('thePath.serpent.gift.3'),
    ],
  },
  ogre: {
    name: message('thePath.ogre.name'),
    epitaph: message('thePath.ogre.epitaph'),
    says: [
      message('thePath.ogre.says.1'),
      message('thePath.ogre.says.2'),
      message('thePath.ogre.says.3'),
      message('thePath.ogre.says.4'),
      message('thePath.ogre.says.5'),
      message('thePath.ogre.says.6'),
    ],
    gift: [message('thePath.ogre.gift.1'), message('thePath.ogre.gift.2')],
  },
};

export const AFTERLIFE = {
  heron: message('thePath.afterlife.heron'),
  below: (name: Message): Message => message('thePath.afterlife.below', { name }),
  waking: message('thePath.afterlife.waking'),
  waiting: message('thePath.afterlife.waiting'),
  welcome: message('thePath.afterlife.welcome'),
  gold: (gold: number): Message =>
    gold > 0 ? message('thePath.afterlife.gold', { gold }) : message('thePath.afterlife.noGold'),
  company: (count: number): Message[] => [
    count === 1
      ? message('thePath.afterlife.company.one')
      : message('thePath.afterlife.company.several', { count }),
    message('thePath.afterlife.company.advice'),
  ],
  justOne: (name: Message): Message => message('thePath.afterlife.justOne', { name }),
  swordStays: message('thePath.afterlife.swordStays'),
  swordDown: message('thePath.afterlife.swordDown'),
  doorSwings: message('thePath.afterlife.doorSwings'),
  doorHeld: message('thePath.afterlife.doorHeld'),
  through: (names: readonly Message[]): Message =>
    names.length === 1
      ? message('thePath.afterlife.through.one', { name: names[0] })
      : message('thePath.afterlife.through.several'),
  stillThere: (names: readonly Message[]): Message =>
    message('thePath.afterlife.stillThere', { names }),
  stillHolding: message('thePath.afterlife.stillHolding'),
  letGo: message('thePath.afterlife.letGo'),
  longer: message('thePath.afterlife.longer'),
  doorEnding: (met: readonly Voice[]): Message =>
    met
      .map(({ epitaph }) => epitaph)
      .reduce((before, next) => message('thePath.afterlife.doorEnding', { before, next })),
  nobody: [message('thePath.afterlife.nobody.1'), message('thePath.afterlife.nobody.2')],
  mercyHeron: [
    message('thePath.afterlife.mercyHeron.1'),
    message('thePath.afterlife.mercyHeron.2'),
    message('thePath.afterlife.mercyHeron.3'),
  ],
  mercyDoor: [message('thePath.afterlife.mercyDoor.1'), message('thePath.afterlife.mercyDoor.2')],
  mercyEnding: (metSerpent: boolean): Message =>
    metSerpent
      ? message('thePath.afterlife.mercyEnding.snake')
      : message('thePath.afterlife.mercyEnding.bean'),
} as const;
