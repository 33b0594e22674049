import { plural } from './common';

/** Not `Intl.ListFormat`, whose first use would hold up a game's first move by two frames. */
function list(names: readonly string[]): string {
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
}

export const GAME = {
  title: 'Critical Mass game',
  board: 'Board',
  turn: 'Turn',
  cell: (cell: string, grains: number, limit: number, owner: string | null): string =>
    `${cell}, ${grains} of ${limit}, ${owner ?? 'empty'}`,
  cells: (count: number): string => (count === 1 ? 'cell' : 'cells'),
  out: 'Out',
  toMove: (name: string): string => `${name}’s turn`,
  thinking: (name: string): string => `${name} is thinking…`,
  lastMove: (name: string): string => `${name} has the last move`,
  noLimit: 'The last cat on the board wins',
  refused: (owner: string): string => `That cell is ${owner}’s`,
  waiting: (name: string): string => `Waiting for ${name}`,
  sendNote: 'Send the link, then open the one that comes back',
  hint: (cell: string): string => `Hint: try ${cell}`,
  timedOut: (name: string, cell: string): string => `${name}’s time ran out: ${cell} was played`,
  previewTip: 'Hold a bright cell to see what it steals',
  hintComing: 'Looking for a hint…',
  secondsLeft: (seconds: number): string => `${plural(seconds, 'second')} left`,
  preview(cell: string, stolen: number, waves: number): string {
    if (waves === 0) return `${cell}: no topple`;
    return `${cell}: steals ${stolen}${waves > 1 ? `, chain ×${waves}` : ''}`;
  },
  tapAgain: 'Tap again to play',
  chain: (waves: number): string => `Chain ×${waves}`,
  moved: (name: string, cell: string, stolen: number, scores: readonly string[]): string =>
    `${name} played ${cell}${stolen ? ` and stole ${plural(stolen, 'cell')}` : ''}: ${list(scores)}`,
  score: (name: string, cells: number): string => `${name} ${cells}`,
  missingTitle: 'That game is not here',
  missing: 'It was not saved on this device, or it could not be read.',
};

export const RESULT = {
  wins: (name: string): string => `${name} wins`,
  draw: 'Draw',
  byWipeout: (turn: number): string => `Wipe-out on turn ${turn}`,
  byCount: (most: number, next: number): string =>
    `On the count: ${plural(most, 'cell')} to ${next}`,
  tied: (names: readonly string[], cells: number): string =>
    `${list(names)} tie with ${plural(cells, 'cell')} each`,
  longestChain: (waves: number): string => `Longest chain: ${waves}`,
  series: 'Series',
  player: 'Player',
  cells: 'Cells',
  drawn: (draws: number): string => `${draws} drawn`,
  playAgain: 'Play again',
  starts: (name: string): string => `${name} starts`,
  modes: 'Modes',
  review: (players: number): string => (players === 2 ? 'Review' : 'Replay'),
  seeBoard: 'See board',
  seeResult: 'Result',
};

export const CONTROLS = { undo: 'Undo', redo: 'Redo', hint: 'Hint', menu: 'Menu', send: 'Send' };

export const MENU = {
  title: 'Game menu',
  newGame: 'New game',
  lastChain: 'Slow motion',
  share: 'Share game',
  byLink: 'Play by link',
  onThisDevice: 'Play here',
};
