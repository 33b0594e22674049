export const WORDS = {
  title: 'The Martian',
  instructions: [
    'Drive Comet across Mars, ever faster. One rock or saucer ends the run.',
    'Tap to hop and hold to leap. Brake for time, or boost for double points.',
    'Crystals show the safe way. Take a whole line, or a gold fish, and the next pays more.',
  ],
  touch: 'Tap or hold the field to jump; hold a pedal with the other thumb.',
  keys: 'Space, Up, W or a click jumps. Left or A brakes; Right or D boosts.',
  brake: 'Brake',
  boost: 'Boost',
  gauges: { score: 'Score', chain: 'Chain', distance: 'Metres', speed: 'km/h' },
  regions: ['PAW BASE', 'CRATER COUNTRY', 'GINGER DUNES', 'MOUNT OLYMPUSS', 'THE ICE CAP'],
  lessons: { tap: 'TAP', hold: 'HOLD', duck: 'STAY LOW' },
  chainLost: 'CHAIN LOST',
  leg: (leg: number): string => `SOL ${leg}`,
  chain: (chain: number): string => `x${chain}`,
  points: (points: number): string => `+${points}`,
  nearMiss: (points: number): string => `PHEW +${points}`,
  fates: { rock: 'hit a rock', saucer: 'was beamed up' },
  ending: (fate: string, metres: number, gathered: number, chain: number): string =>
    `Comet ${fate} after ${metres} metres. Treasures: ${gathered}. Best chain: x${chain}.`,
} as const;
