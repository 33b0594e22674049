import { message, type Message } from '../../../core/message';
import { numbered } from '../../figures';

export const WORDS = {
  title: message('survive.title'),
  instructions: [
    message('survive.instructions.1'),
    message('survive.instructions.2'),
    message('survive.instructions.3'),
    message('survive.instructions.4'),
  ],
  touch: message('survive.touch'),
  keys: message('survive.keys'),
  gauges: {
    time: message('survive.gauges.time'),
    score: message('survive.gauges.score'),
    lives: message('survive.gauges.lives'),
    zoomies: message('survive.gauges.zoomies'),
  },
  objective: message('survive.objective'),
  goal: message('survive.goal'),
  wall: message('survive.wall'),
  zoomies: message('survive.zoomies'),
  lastLife: message('survive.lastLife'),
  powers: {
    shield: message('survive.powers.shield'),
    slow: message('survive.powers.slow'),
    blast: message('survive.powers.blast'),
    life: message('survive.powers.life'),
  },
  warp: numbered((warp) => message('survive.warp', { warp })),
  ending: (clock: Message, warp: number, nearMisses: number): Message =>
    message('survive.ending', { clock, warp, nearMisses }),
} as const;
