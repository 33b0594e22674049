export const WORDS = {
  title: 'Pong',
  instructions: [
    'Bat the yarn past your rival. First to 10 points wins.',
    'Your paddle’s ends angle the ball, and its bell smashes it.',
    'Rallies speed up, and very long ones fray the paddles.',
    'Hit the gold fish for a longer paddle.',
  ],
  touch: 'Drag sideways from anywhere.',
  keys: 'Point with the mouse, or use ← → or A and D.',
  rally: 'Rally',
  smash: 'SMASH!',
  save: 'BY A WHISKER!',
  fish: 'LONG PADDLE',
  matchPoint: 'MATCH POINT',
  saveIt: 'SAVE IT!',
  lastPoint: 'LAST POINT',
  champion: 'TOP OF THE TILES',
  /** One for every few hits of a rally. */
  heats: ['WARMING UP', 'HOT TIN ROOF', 'TOP SPEED!', 'PADDLES FRAYING!', 'PURRFECTION!'],
  ending: (winner: string, won: number, lost: number, longestRally: number): string =>
    `${winner} takes the roof by ${won} to ${lost}. Longest rally: ${longestRally}.`,
} as const;
