export const WORDS = {
  title: 'Survive',
  instructions: [
    'Fly Mochi through the warp for as long as three lives last. It speeds up every five seconds.',
    'Red darts are aimed at you, green saws weave and blue seekers give chase.',
    'Catch the gold bubbles: a shield, slow time, a paw blast or a life.',
    'Fish and near misses fill the zoomies bar. When it is full, ram everything!',
  ],
  touch: 'Drag from anywhere to fly.',
  keys: 'Point with the mouse, or steer with the arrows or WASD.',
  gauges: { time: 'Time', score: 'Score', lives: 'Lives', zoomies: 'Zoomies' },
  objective: 'OBJECTIVE',
  goal: 'SURVIVE',
  wall: 'FIND THE GAP',
  zoomies: 'ZOOMIES!',
  lastLife: 'LAST LIFE',
  powers: { shield: 'SHIELD', slow: 'SLOW TIME', blast: 'PAW BLAST', life: 'EXTRA LIFE' },
  warp: (warp: number): string => `WARP ${warp}`,
  points: (points: number): string => `+${points}`,
  ending: (clock: string, warp: number, nearMisses: number): string =>
    `Mochi lasted ${clock} and reached warp ${warp}. Near misses: ${nearMisses}.`,
} as const;
