import type { Kind } from './tuning';

export interface Voice {
  readonly name: string;
  /** Follows the name on the last page. */
  readonly epitaph: string;
  /** In a crowd some are left out, from the last but one backwards. */
  readonly says: readonly string[];
  /** Whether it will not walk on with the cat. */
  readonly stays?: boolean;
  /** If nobody was killed: what it left by the body, and what it said there. */
  readonly gift: readonly [thing: string, ...said: string[]];
}

export const VOICES: Readonly<Record<Kind, Voice>> = {
  slime: {
    name: 'Pell',
    epitaph: 'was growing something',
    says: [
      'Did it spill? Sorry. Hello. It was for the bean, under the crack where the sun gets in.',
      'The pail leaks, so it’s forty trips. When you came in I thought: oh good, someone with paws.',
      'I could have got it mended. But then it’s one trip, and what do you do with the day?',
      'I’ve never actually seen a bean. I only call it that. It could be a tree.',
      'I wasn’t going to eat it or anything. I wanted to see what it did.',
      'It had two leaves. There was a third one coming. You could just see the edge.',
    ],
    gift: [
      'A pail, a third full. It has leaked all the way here.',
      'I didn’t know what cats need. This works on the bean.',
    ],
  },
  bat: {
    name: 'Wick',
    epitaph: 'was awake',
    says: [
      'I was asleep, so you’ll have to tell me. Was it a good fight? Was I fierce?',
      'Oh. No, that’s all right. I only wondered.',
      'I’d been out all night after moths, for my mother. She can’t hear them any more.',
      'I herd one up close and keep very quiet, and she gets it, and says she hasn’t lost her touch.',
      'I only meant to have ten minutes.',
      'When my mother comes, could we say I was awake?',
    ],
    gift: [
      'A moth, slightly chewed.',
      'All that sword, and me asleep, and I woke up. That’s my best moth. I want the cat to have it.',
    ],
  },
  skeleton: {
    name: 'Mr Ames',
    epitaph: 'kept a good floor',
    says: [
      'Don’t look so stricken. It’s my second time. The first was a fish bone.',
      'It was a broom, by the way. I can see how, in that light.',
      'I came for the treasure, the same as you. Then I noticed the state of the floor.',
      'Two hundred years. You get to know a floor. There’s a dip by the wall where the dust likes to go.',
      'I had one corner left to do. I keep coming back to that corner.',
      'I had been thinking of stopping, as it happens. But I should have liked to pick the day.',
    ],
    gift: [
      'A broom, worn down on one side.',
      'I came for the treasure too. Nobody tidied me. Mind the tail, somebody. Gently.',
    ],
  },
  spider: {
    name: 'Odile',
    epitaph: 'had done seven',
    stays: true,
    says: [
      'Stand still. I want to see who it was. Hm. I thought you would be bigger.',
      'Socks, they were. For my sister, to say sorry. She has eight feet and I had done seven.',
      'We have not spoken for two winters. It was about a fly. It was not about the fly.',
      'I am no good at saying things. I thought: eight socks. She cannot mistake eight socks.',
      'Green, too. I can’t abide green.',
      'She will count them, and think I couldn’t be bothered. No, you go on. I shall wait for her.',
    ],
    gift: [
      'One green sock, much too narrow.',
      'Its feet looked cold. That leaves my sister one short. I suppose I must go round and explain.',
    ],
  },
  mouse: {
    name: 'Tib',
    epitaph: 'nearly had the tail right',
    says: [
      'It’s you! I was doing your walk. Did you see? I nearly had the tail right.',
      'That was a really good hit. I didn’t know we’d started.',
      'It’s not a real helmet. It’s for peas. I have to have it back by teatime.',
      'I never met a hero before. We had a picture of one, but it got damp.',
      'When I’m big I’m going to go in all the rooms.',
      'Can I walk next to you? I’m not allowed this far on my own.',
    ],
    gift: [
      'A colander, in a very small size.',
      'It can borrow my helmet. I know it’s too late. I know. It can still borrow it.',
    ],
  },
  toad: {
    name: 'Bellamy',
    epitaph: 'always started',
    says: [
      'Every evening I sing down the well, and a lady at the bottom sings it back. Eleven years.',
      'Yes, I know what an echo is. Thank you.',
      'She comes in late, and she is flat on the high notes. One makes allowances.',
      'People said I ought to get out and meet someone. I said, not in front of her.',
      'You arrived in the second verse, which is not the best verse. It picks up.',
      'Only she never starts, you see. It has to be me that starts.',
    ],
    gift: [
      'Four bars of a tune, hanging in the air.',
      'I did not know the deceased, so I sang the one about flies. The lady in the well joined in.',
    ],
  },
  serpent: {
    name: 'Sorrel',
    epitaph: 'had three eggs',
    stays: true,
    says: [
      'Three eggs. They have to be turned every hour, or they go cold on one side.',
      'I hissed. I hissed twice. You could have gone round.',
      'The small one had started tapping. I used to tap back.',
      'Don’t put your ears down at me. I have no room to be sorry for you as well.',
      'The heron says I shall feel differently further on. That is why I am staying here.',
      'I am not walking with you. Go on. It has been about an hour.',
    ],
    gift: [
      'Half an eggshell, opened from the inside.',
      'I didn’t trust it and I don’t now. But that’s all three hatched, and I was there to see.',
      'The small one needs a name. Did anyone catch what it was called? No? Cat, then.',
    ],
  },
  ogre: {
    name: 'Dunstan',
    epitaph: 'needed two more days',
    says: [
      'I was shouting “ceiling”. I’m told it comes out as a roar. And I forgot I had the mallet.',
      'Five times you hit me. That’s four chances to wonder why I wasn’t hitting back.',
      'My wife always said: put the mallet down, Dunstan, and then run at people.',
      'Thirty years I kept that roof up. I never showed anyone where the props go.',
      'I’m angry, if you want to know. I expect I’ll be angry for a good stretch of this path.',
      'Still. Let’s see your head. Tch. Two more days and I’d have had that fixed.',
    ],
    gift: [
      'A mallet. It has been put down very carefully.',
      'Two more days and I’d have had that roof fixed. No, I’ll carry it. It weighs nothing. Look.',
    ],
  },
};

const COUNTS = ['Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight'];

export const AFTERLIFE = {
  heron: 'The heron',
  below: (name: string): string => `${name}, far below`,
  waking: 'Nothing hurts. There is a path, and it goes up.',
  waiting: 'The path goes on up. There is no hurry.',
  welcome:
    'There you are. It was the ceiling. And no, you don’t get nine. I don’t know who started that.',
  gold: (gold: number): string =>
    gold > 0
      ? `The gold stays behind, I’m afraid. You had ${gold}. I have written it down, if that helps.`
      : 'No gold, I see. That saves us both a conversation.',

  company: (count: number): string[] => [
    count === 1
      ? 'Someone came up just before you, and asked to wait. I didn’t like to say no.'
      : `${COUNTS[count - 2]} came up just before you. From there it is usually one a year. They asked to wait.`,
    'You won’t have to say anything. It generally goes better if you don’t.',
  ],
  justOne: (name: string): string =>
    `It was only the one. I did point that out to ${name}. It didn’t seem to help.`,
  swordStays: 'The sword stays on this side. Anywhere will do. The water is used to it.',
  swordDown: 'You put it down. Your paw keeps the shape of it for a while.',
  doorSwings: 'It swings shut, this door. It always has. Somebody has to hold it, and go in last.',
  doorHeld: 'It is heavier than it looks. You put your back against it.',
  through: (names: readonly string[]): string =>
    names.length === 1
      ? `${names[0]} goes through. You think of something to say, a little too late.`
      : 'They go through one at a time. You know all their names.',
  stillThere: (names: readonly string[]): string =>
    `A long way back, you can just make out ${names.join(' and ')}. It may be years.`,
  stillHolding: 'You shift your feet, and keep the door open.',
  letGo: 'That’s everyone. You can let go now.',
  longer: 'You hold it a little longer, in case anyone wants to go back for something.',
  doorEnding: (met: readonly Voice[]): string =>
    met.map(({ name, epitaph }) => `${name}, who ${epitaph}.`).join(' '),

  nobody: [
    'Now, who is waiting for you? Nobody. Let me try the other page. No. Nobody at all.',
    'Some things have come for you, though. Whatever is left beside a body turns up here.',
  ],
  mercyHeron: [
    'They have stuck your sword in the ground beside the bean. It is just the right height.',
    'I have read your page twice, and very little happens. Eight people have their tea as usual.',
    'I don’t get many like it. I may read it again.',
  ],
  mercyDoor: [
    'The door is open. Inside there is a patch of sun, about your size.',
    'Being a cat, you stand in the doorway for a while.',
  ],
  mercyEnding: (metSerpent: boolean): string =>
    metSerpent
      ? 'Far below, a bean is climbing a sword, and a very small snake answers to Cat.'
      : 'Far below, a bean is climbing a sword.',
} as const;
