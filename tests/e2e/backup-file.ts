import { readFileSync } from 'node:fs';

export const BACKUP = readFileSync('tests/fixtures/backup-v1.json');

export async function importFile(player, buffer) {
  const [chooser] = await Promise.all([
    player.page.waitForEvent('filechooser'),
    player.press('Import'),
  ]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

export async function exportFile(player) {
  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.press('Export'),
  ]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}
