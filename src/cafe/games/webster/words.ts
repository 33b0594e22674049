import { type Message, message } from '../../../core/message';

export const WORDS = {
  title: message('webster.title'),
  instructions: [
    message('webster.instructions.1'),
    message('webster.instructions.2'),
    message('webster.instructions.3'),
  ],
  touch: message('webster.touch'),
  keys: message('webster.keys'),
  gauges: {
    distance: message('webster.gauges.distance'),
    goal: message('webster.gauges.goal'),
    best: message('webster.gauges.best'),
    lives: message('webster.gauges.lives'),
    silk: message('webster.gauges.silk'),
  },
  places: {
    garden: message('webster.places.garden'),
    greenhouse: message('webster.places.greenhouse'),
    attic: message('webster.places.attic'),
  },
  start: message('webster.start'),
  hold: message('webster.hold'),
  letGo: message('webster.letGo'),
  lowSilk: message('webster.lowSilk'),
  hurry: message('webster.hurry'),
  netted: message('webster.netted'),
  netTorn: message('webster.netTorn'),
  netEnd: message('webster.netEnd'),
  crash: message('webster.crash'),
  closeShave: message('webster.closeShave'),
  firefly: message('webster.firefly'),
  best: message('webster.best'),
  record: message('webster.record'),
  leaps: [message('webster.leaps.1'), message('webster.leaps.2'), message('webster.leaps.3')],
  metres: (metres: number): Message => message('webster.metres', { metres }),
  livesLeft: (lives: number): Message => message('webster.livesLeft', { lives }),
  ending: (swatted: boolean, flies: number, streak: number): Message =>
    message(swatted ? 'webster.ending.dawdled' : 'webster.ending.fell', { flies, streak }),
} as const;
