export const WORDS = {
  title: 'Chase Me',
  instructions: [
    'Pudding has trodden in the flour, and the robot vacuums are cross.',
    'Keep clear until their battery runs flat.',
    'They turn badly, so step aside late.',
    'Clear a level untouched to win back a life.',
  ],
  touch: 'Drag from anywhere to run.',
  keys: 'Point with the mouse, or use the arrows or WASD.',
  dials: { levels: 'Levels', pursuers: 'Pursuers' },
  gauges: { time: 'Time left', night: 'Night', lives: 'Lives' },
  bosses: { ram: 'BARON BUFFER', cyclone: 'DAME CYCLONE' },
  /** For ever longer streaks of dodges. */
  taunts: ['MISSED!', 'TOO SLOW!', 'NICE TRY!', 'PURRFECT!'],
  inARow: 'IN A ROW',
  crash: 'BONK!',
  hiss: 'HISS!',
  lastLife: 'LAST LIFE',
  extraLife: '+1 LIFE',
  party: ['YOU MADE IT!', 'BREAKFAST TIME'],
  congratulations: 'Well done!',
  seconds: (seconds: number): string => `${seconds} s`,
  level: (level: number, levels: number): string => `level ${level} of ${levels}`,
  banner: (level: number): string => `LEVEL ${level}`,
  won: (dodges: number): string =>
    `Congratulations! Pudding outran every vacuum until breakfast. Near misses: ${dodges}.`,
  lost: (level: number, levels: number, dodges: number): string =>
    `Pudding was tidied up in level ${level} of ${levels}. Near misses: ${dodges}.`,
} as const;
