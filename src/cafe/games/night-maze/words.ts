import { message, type Message } from '../../../core/message';
import { numbered } from '../../figures';
import { CLOCK, WINS_NEEDED } from './rules/tuning';

export const WORDS = {
  title: message('nightMaze.title'),
  instructions: [
    message('nightMaze.instructions.1', { wins: WINS_NEEDED }),
    message('nightMaze.instructions.2'),
    message('nightMaze.instructions.3', { seconds: CLOCK.backGate }),
  ],
  touch: message('nightMaze.touch'),
  keys: message('nightMaze.keys'),
  role: message('nightMaze.role'),
  roles: { prey: message('nightMaze.roles.prey'), hunter: message('nightMaze.roles.hunter') },
  orders: { prey: message('nightMaze.orders.prey'), hunter: message('nightMaze.orders.hunter') },
  aims: { prey: message('nightMaze.aims.prey'), hunter: message('nightMaze.aims.hunter') },
  untilBackGate: message('nightMaze.untilBackGate'),
  untilDawn: message('nightMaze.untilDawn'),
  exit: message('nightMaze.exit'),
  backGate: message('nightMaze.backGate'),
  dawn: message('nightMaze.dawn'),
  caught: message('nightMaze.caught'),
  escaped: message('nightMaze.escaped'),
  decider: message('nightMaze.decider'),
  round: numbered((round) => message('nightMaze.round', { round })),
  wins: (wins: number): Message => message('nightMaze.wins', { wins, needed: WINS_NEEDED }),
  ending: (name: Message, escaped: boolean, won: number, lost: number): Message =>
    escaped
      ? message('nightMaze.ending.escaped', { name, won, lost })
      : message('nightMaze.ending.caught', { name, won, lost }),
} as const;
