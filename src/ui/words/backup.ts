import { plural } from './common';

const KEPT_NAMES: Readonly<Record<string, string>> = {
  settings: 'settings',
  badges: 'badges',
  puzzles: 'puzzle progress',
  cafe: 'café scores',
};

function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names.map((name) => KEPT_NAMES[name]));
}

export const BACKUP = {
  title: 'Backup',
  help: 'One file holds all your games, scores and settings. Importing adds to what is here.',
  persistent: 'This browser has promised to keep your saves.',
  notPersistent: 'This browser may clear saves that go unused. Install the app, or keep a backup.',
  export: 'Export',
  import: 'Import',
  fileName: (day: string): string => `critical-mass-${day}.json`,
  exported: (games: number): string => `Exported ${plural(games, 'game')}.`,
  gathering: 'Gathering your games…',
  leftOut: (saves: number): string => `Left out: ${plural(saves, 'save')} that could not be read.`,
  ready: 'The backup is ready. Tap Save file to choose where it goes.',
  saveFile: 'Save file',
  cancelled: 'Cancelled. No backup was saved.',
  notExported: (cause: string): string => `Nothing was exported: ${cause}.`,
  notTaken: 'this device would not take the file',
  reading: 'Checking the file…',
  imported: (changed: number, total: number): string =>
    `Imported ${plural(changed, 'game')}${total > changed ? `; ${total - changed} already here` : ''}.`,
  refused: (cause: string): string => `Nothing was imported: ${cause}.`,
  notSaved: (names: readonly string[]): string =>
    `The file’s ${listed(names)} could not be saved, and will be gone when the app closes. Keep the file.`,
  mended: (names: readonly string[]): string =>
    `Damaged parts of the file’s ${listed(names)} were left out.`,
  unreadableFile: 'the file could not be read',
  causes: {
    slow: 'storage has not answered yet. Try again in a moment',
    failed: 'storage is blocked, full or not working. Try again',
    newer: 'your saved games need a newer version of the app',
  },
};
