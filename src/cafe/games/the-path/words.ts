/** The card's and the dungeon's words. The afterlife's are apart, so that the card stays light. */
export const WORDS = {
  title: 'The Path',
  instructions: [
    'Mochi has a sword, five hearts and a rumour: the Golden Fish lies eight rooms in.',
    'The way on is always up. Find the key to each gate, and mind the spikes.',
    'A story of about five minutes, best with the sound on.',
  ],
  touch: 'Slide a finger anywhere to walk. The button swings the sword.',
  keys: 'Arrows or WASD to walk, Space for the sword.',
  buttons: { sword: 'Sword', hush: '…', listen: 'Go on' },
  gauges: { hearts: 'Hearts', gold: 'Gold', level: 'Level', room: 'Room' },
  key: 'THE KEY!',
  locked: 'LOCKED',
  treasure: 'TREASURE!',
  cries: { mouse: 'HI-YAA!', serpent: 'HSS! HSS!', ogre: 'HRREELNG!' },
  cheers: ['NICE!', 'GREAT!', 'BRAVE!', 'MIGHTY!', 'FEARLESS!', 'HEROIC!', 'GLORIOUS!', 'LEGEND!'],
  endings: { door: 'Holding the Door', mercy: 'Nobody Waiting' },
} as const;
