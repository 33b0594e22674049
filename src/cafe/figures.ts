import { type Message, message } from '../core/message';

/** One message for each number, so that a label painted in every frame is worded only once. */
export function numbered(make: (value: number) => Message): (value: number) => Message {
  const made: Message[] = [];
  return (value) => (made[value] ??= make(value));
}

/** Figures with a sign or a unit, which languages write in their own ways. */
export const FIGURES = {
  seconds: (seconds: number): Message => message('arcade.figure.seconds', { seconds }),
  tenths: (seconds: number): Message => message('arcade.figure.tenths', { seconds }),
  points: (points: number): Message => message('arcade.figure.points', { points }),
  times: numbered((times) => message('arcade.figure.times', { times })),
  percent: (percent: number): Message => message('arcade.figure.percent', { percent }),
  fraction: (count: number, total: number): Message =>
    message('arcade.figure.fraction', { count, total }),
  /** Whole seconds as `m:ss`. */
  clock: (seconds: number): Message =>
    message('arcade.figure.clock', {
      minutes: Math.floor(seconds / 60),
      seconds: String(seconds % 60).padStart(2, '0'),
    }),
} as const;
