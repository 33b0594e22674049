import { type Message, message } from '../../../core/message';
import { numbered } from '../../figures';

export const WORDS = {
  title: message('iceyImpact.title'),
  instructions: [
    message('iceyImpact.instructions.1'),
    message('iceyImpact.instructions.2'),
    message('iceyImpact.instructions.3'),
    message('iceyImpact.instructions.4'),
  ],
  touch: message('iceyImpact.touch'),
  keys: message('iceyImpact.keys'),
  gauges: {
    knockOuts: message('iceyImpact.gauges.knockOuts'),
    coins: message('iceyImpact.gauges.coins'),
  },
  you: message('iceyImpact.you'),
  computer: message('iceyImpact.computer'),
  youTag: message('iceyImpact.youTag'),
  go: message('iceyImpact.go'),
  wham: message('iceyImpact.wham'),
  saved: message('iceyImpact.saved'),
  toss: message('iceyImpact.toss'),
  dropped: message('iceyImpact.dropped'),
  knockOut: message('iceyImpact.knockOut'),
  bothOut: message('iceyImpact.bothOut'),
  rich: message('iceyImpact.rich'),
  matchPoint: message('iceyImpact.matchPoint'),
  player: (side: number): Message => message('iceyImpact.player', { number: side + 1 }),
  round: numbered((round) => message('iceyImpact.round', { round })),
  count: (count: number, most: number): Message => message('iceyImpact.count', { count, most }),
  byKnockOuts: (winner: Message, loser: Message, against: number): Message =>
    message('iceyImpact.byKnockOuts', { winner, loser, against }),
  byCoins: (winner: Message, loser: Message, against: number): Message =>
    message('iceyImpact.byCoins', { winner, loser, against }),
} as const;
