import { type Message, message } from '../../../core/message';
import { numbered } from '../../figures';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

export const WORDS = {
  title: message('keepItUp.title'),
  instructions: [
    message('keepItUp.instructions.1'),
    message('keepItUp.instructions.2'),
    message('keepItUp.instructions.3'),
  ],
  touch: message('keepItUp.touch'),
  keys: message('keepItUp.keys'),
  gauges: {
    level: message('keepItUp.gauges.level'),
    goal: message('keepItUp.gauges.goal'),
    lives: message('keepItUp.gauges.lives'),
    score: message('keepItUp.gauges.score'),
  },
  places: LEVELS.map((level) => message(`keepItUp.places.${level}`)),
  effects: {
    sheep: message('keepItUp.effects.sheep'),
    crab: message('keepItUp.effects.crab'),
    bolt: message('keepItUp.effects.bolt'),
    snail: message('keepItUp.effects.snail'),
  },
  closeOne: message('keepItUp.closeOne'),
  lastLife: message('keepItUp.lastLife'),
  extraLife: message('keepItUp.extraLife'),
  cleared: message('keepItUp.cleared'),
  flawless: message('keepItUp.flawless'),
  home: message('keepItUp.home'),
  level: numbered((level) => message('keepItUp.level', { level })),
  goal: numbered((goal) => message('keepItUp.goal', { goal })),
  won: (chain: number): Message => message('keepItUp.won', { chain }),
  lost: (level: number, place: Message, chain: number): Message =>
    message('keepItUp.lost', { level, place, chain }),
  /** The places again, as their banners have them. */
  placeBanners: LEVELS.map((level) => message(`keepItUp.placeBanners.${level}`)),
} as const;
