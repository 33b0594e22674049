import { type Message, message } from '../../../core/message';

export const WORDS = {
  title: message('pong.title'),
  instructions: [
    message('pong.instructions.1'),
    message('pong.instructions.2'),
    message('pong.instructions.3'),
    message('pong.instructions.4'),
  ],
  touch: message('pong.touch'),
  keys: message('pong.keys'),
  rally: message('pong.rally'),
  smash: message('pong.smash'),
  save: message('pong.save'),
  fish: message('pong.fish'),
  matchPoint: message('pong.matchPoint'),
  saveIt: message('pong.saveIt'),
  lastPoint: message('pong.lastPoint'),
  champion: message('pong.champion'),
  /** One for every few hits of a rally. */
  heats: [
    message('pong.heats.1'),
    message('pong.heats.2'),
    message('pong.heats.3'),
    message('pong.heats.4'),
    message('pong.heats.5'),
  ],
  ending: (winner: Message, won: number, lost: number, longestRally: number): Message =>
    message('pong.ending', { winner, won, lost, longestRally }),
} as const;
