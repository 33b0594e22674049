import { plural } from './common';

export const BACKUP = {
  title: 'Backup',
  help: 'One file holds all your games, scores and settings. Importing adds to what is here.',
  persistent: 'This browser has promised to keep your saves.',
  notPersistent: 'This browser may clear saves that go unused. Install the app, or keep a backup.',
  export: 'Export',
  import: 'Import',
  fileName: (day: string): string => `critical-mass-${day}.json`,
  exported: (games: number): string => `Exported ${plural(games, 'game')}.`,
  reading: 'Checking the file…',
  imported: (changed: number, total: number): string =>
    `Imported ${plural(changed, 'game')}${total > changed ? `; ${total - changed} already here` : ''}.`,
  refused: (cause: string): string => `Nothing was imported: ${cause}.`,
  cannotStore: 'the file could not be read, or storage is blocked or full',
};
