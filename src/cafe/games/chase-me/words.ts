import { message, type Message } from '../../../core/message';
import { numbered } from '../../figures';

export const WORDS = {
  title: message('chaseMe.title'),
  instructions: [
    message('chaseMe.instructions.1'),
    message('chaseMe.instructions.2'),
    message('chaseMe.instructions.3'),
    message('chaseMe.instructions.4'),
  ],
  touch: message('chaseMe.touch'),
  keys: message('chaseMe.keys'),
  dials: {
    levels: {
      label: message('chaseMe.dials.levels'),
      fewer: message('chaseMe.dials.levels.fewer'),
      more: message('chaseMe.dials.levels.more'),
    },
    pursuers: {
      label: message('chaseMe.dials.pursuers'),
      fewer: message('chaseMe.dials.pursuers.fewer'),
      more: message('chaseMe.dials.pursuers.more'),
    },
  },
  gauges: {
    time: message('chaseMe.gauges.time'),
    night: message('chaseMe.gauges.night'),
    lives: message('chaseMe.gauges.lives'),
  },
  bosses: { ram: message('chaseMe.bosses.ram'), cyclone: message('chaseMe.bosses.cyclone') },
  /** For ever longer streaks of dodges. */
  taunts: [
    message('chaseMe.taunts.1'),
    message('chaseMe.taunts.2'),
    message('chaseMe.taunts.3'),
    message('chaseMe.taunts.4'),
  ],
  inARow: message('chaseMe.inARow'),
  crash: message('chaseMe.crash'),
  hiss: message('chaseMe.hiss'),
  lastLife: message('chaseMe.lastLife'),
  extraLife: message('chaseMe.extraLife'),
  nineLives: message('chaseMe.nineLives'),
  party: [message('chaseMe.party.1'), message('chaseMe.party.2')],
  congratulations: message('chaseMe.congratulations'),
  level: (level: number, levels: number): Message => message('chaseMe.level', { level, levels }),
  banner: numbered((level) => message('chaseMe.banner', { level })),
  won: (dodges: number): Message => message('chaseMe.won', { dodges }),
  lost: (level: number, levels: number, dodges: number): Message =>
    message('chaseMe.lost', { level, levels, dodges }),
} as const;
