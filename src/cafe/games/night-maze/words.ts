import { CLOCK, WINS_NEEDED } from './tuning';

export const WORDS = {
  title: 'Night Maze',
  instructions: [
    `The prey runs for the exit; the hunter must catch it. Roles swap each round, and ${WINS_NEEDED} wins take the match.`,
    'The prey sees further, and can use each orange cat flap once. The hunter is faster.',
    `Gold arrows point to the exit. After ${CLOCK.backGate} seconds a second one opens, and at dawn both cats bolt.`,
  ],
  touch: 'Hold anywhere and slide the way you want to run.',
  keys: 'The arrows or WASD.',
  role: 'Role',
  roles: { prey: 'Prey', hunter: 'Hunter' },
  orders: { prey: 'RUN!', hunter: 'HUNT!' },
  aims: { prey: 'GET THE FISH OUT', hunter: 'CATCH THE THIEF' },
  untilBackGate: 'Exit 2',
  untilDawn: 'Dawn',
  exit: 'EXIT',
  backGate: 'SECOND EXIT OPEN',
  dawn: 'DAWN! BOLT!',
  caught: 'CAUGHT!',
  escaped: 'ESCAPED!',
  decider: 'DECIDER',
  round: (round: number): string => `ROUND ${round}`,
  wins: (wins: number): string => `${wins} of ${WINS_NEEDED}`,
  seconds: (seconds: number): string => `${seconds} s`,
  ending: (name: string, escaped: boolean, won: number, lost: number): string =>
    `${name} ${escaped ? 'got away with the fish' : 'caught the thief'}, to win by ${won} rounds to ${lost}.`,
} as const;
