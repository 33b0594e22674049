import { clockText } from '../../../core/clock-text';

export const WORDS = {
  title: 'Dodge the Droppings',
  instructions: [
    'Mochi’s assignment is due in five minutes. Each press of TYPE adds to it; holding does not.',
    'Birds strain before they drop. One hit and you lose.',
    'Dodge at the last moment, and presses briefly count double.',
  ],
  touch: 'Tap TYPE with one thumb. With the other, tap left or right of the laptop to move.',
  keys: 'Space types; arrows or A/D move.',
  type: 'TYPE',
  assignment: 'Assignment',
  time: 'Time',
  due: 'Due in',
  percent: (share: number): string => `${Math.floor(share * 100)}%`,
  seconds: (seconds: number): string => `${seconds.toFixed(1)} s`,
  clock: clockText,
  /** One for each equal part of the assignment, shown as it is finished. */
  chapters: ['INTRO DONE', 'ARGUMENT MADE', 'SOURCES CITED', 'LAST PAGE!', 'HANDED IN!'],
  scribbles: ['thus', 'meow', 'ibid.', 'tuna', 'hence', 'asdfg', 'et al.', 'purr'],
  closeShave: 'CLOSE!',
  rush: 'x2',
  splat: 'SPLAT!',
  late: 'TOO LATE',
  endings: {
    handedIn: (): string => 'Handed in without a spot on it. The birds are furious.',
    hit: (done: string): string => `Splat, with ${done} written. Nobody will believe this excuse.`,
    late: (done: string): string => `The sun set on the deadline with ${done} written.`,
  },
} as const;
