export const SETTINGS_WORDS = {
  sound: 'Sound',
  music: 'Music',
  effects: 'Effects',
  vibration: 'Vibration',
  play: 'Play',
  speed: 'Chain speed',
  speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
  confirm: 'Tap twice to move',
  confirms: { small: 'On small cells', always: 'Always', never: 'Never' },
  look: 'Look',
  numerals: 'Numerals',
  numeralsNote: 'Shows each cell’s grains as a number.',
  motion: 'Motion',
  motions: { system: 'As the device', full: 'Full', reduced: 'Reduced' },
  motionNote: 'Reduced motion has no shake, bursts or drifting.',
  quality: 'Graphics',
  qualities: { auto: 'Auto', high: 'High', medium: 'Medium', low: 'Low' },
  credits:
    'Made with bitecs (MPL-2.0), twgl.js, Tone.js, Preact, Valibot, idb, Workbox and the Orbitron font (OFL).',
};

export const KEYS = {
  title: 'Keys',
  list: [
    ['Arrows', 'Move around the board'],
    ['Enter', 'Drop a grain, or skip a chain'],
    ['U', 'Undo'],
    ['R', 'Redo'],
    ['H', 'Hint'],
    ['L', 'Last chain in slow motion'],
    ['M', 'Mode select'],
    ['Esc', 'Put the result aside'],
    ['S', 'Mute'],
    ['F', 'Full screen'],
    ['?', 'This list'],
  ],
};
