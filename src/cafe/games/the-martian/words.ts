import { type Message, message } from '../../../core/message';
import { numbered } from '../../figures';

export const WORDS = {
  title: message('theMartian.title'),
  instructions: [
    message('theMartian.instructions.1'),
    message('theMartian.instructions.2'),
    message('theMartian.instructions.3'),
  ],
  touch: message('theMartian.touch'),
  keys: message('theMartian.keys'),
  brake: message('theMartian.brake'),
  boost: message('theMartian.boost'),
  gauges: {
    score: message('theMartian.gauges.score'),
    chain: message('theMartian.gauges.chain'),
    distance: message('theMartian.gauges.distance'),
    speed: message('theMartian.gauges.speed'),
  },
  regions: [
    message('theMartian.regions.1'),
    message('theMartian.regions.2'),
    message('theMartian.regions.3'),
    message('theMartian.regions.4'),
    message('theMartian.regions.5'),
  ],
  lessons: {
    tap: message('theMartian.lessons.tap'),
    hold: message('theMartian.lessons.hold'),
    duck: message('theMartian.lessons.duck'),
  },
  chainLost: message('theMartian.chainLost'),
  leg: numbered((leg) => message('theMartian.leg', { leg })),
  nearMiss: (points: number): Message => message('theMartian.nearMiss', { points }),
  ending: (fate: 'rock' | 'saucer', metres: number, gathered: number, chain: number): Message =>
    message(`theMartian.ending.${fate}`, { metres, gathered, chain }),
} as const;
