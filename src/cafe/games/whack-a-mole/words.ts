import { type Message, message } from '../../../core/message';

export const WORDS = {
  title: message('whackAMole.title'),
  instructions: [
    message('whackAMole.instructions.1'),
    message('whackAMole.instructions.2'),
    message('whackAMole.instructions.3'),
  ],
  touch: message('whackAMole.touch'),
  keys: message('whackAMole.keys'),
  gauges: {
    score: message('whackAMole.gauges.score'),
    time: message('whackAMole.gauges.time'),
    level: message('whackAMole.gauges.level'),
  },
  cheers: [
    message('whackAMole.cheers.1'),
    message('whackAMole.cheers.2'),
    message('whackAMole.cheers.3'),
    message('whackAMole.cheers.4'),
    message('whackAMole.cheers.5'),
  ],
  inARow: message('whackAMole.inARow'),
  level: (level: number): Message => message('whackAMole.level', { level }),
  hurry: message('whackAMole.hurry'),
  warning: message('whackAMole.warning'),
  boom: message('whackAMole.boom'),
  blownUp: (streak: number): Message => message('whackAMole.blownUp', { streak }),
  timeUp: (streak: number): Message => message('whackAMole.timeUp', { streak }),
} as const;
