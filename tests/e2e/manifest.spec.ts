import { readFileSync } from 'node:fs';
import { QUICK } from '../games';
import { expect, positionAfter, test } from './fixtures';

const readManifest = () => JSON.parse(readFileSync('dist/manifest.webmanifest', 'utf8'));

/** Opens the address that the system's share sheet would. */
function share(player, fields) {
  const { action, params } = readManifest().share_target;
  const query = Object.entries(fields).map(([field, value]) => [params[field], value]);
  return player.open(`${action}?${new URLSearchParams(query)}`);
}

test('under a sub-path the app is known by its own address', async ({ page, context, player }) => {
  await player.open();
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ id: player.url, startUrl: player.url });
});

test('screenshots have their stated sizes, and are not stored offline', async ({
  page,
  player,
}) => {
  await player.open();
  const { screenshots } = readManifest();
  expect(new Set(screenshots.map((it) => it.form_factor))).toEqual(new Set(['narrow', 'wide']));
  for (const { src, sizes } of screenshots) {
    const found = await page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, src);
    expect(found).toBe(sizes);
    expect(readFileSync('dist/sw.js', 'utf8')).not.toContain(src);
  }
});

test('each shortcut opens its screen', async ({ player }) => {
  const [play, daily, cafe] = readManifest().shortcuts;
  await player.open(play.url);
  await player.sees('Choose a game');
  await player.open(daily.url);
  await player.settled();
  await player.open(cafe.url);
  await player.sees('Café');
});

test('a share with no game lands in the paste box, where it can be mended', async ({
  page,
  player,
}) => {
  await share(player, { url: 'https://cats.example/video?t=100%' });
  await expect(page.getByRole('alert')).toContainText('That link does not lead to a game');
  await expect(page.getByRole('textbox')).toHaveValue('https://cats.example/video?t=100%');
  await page.getByRole('textbox').fill(`${QUICK} c3`);
  await player.press('Open');
  expect(await player.position()).toBe(positionAfter(`${QUICK} c3`));
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a shared message opens its game, once', async ({ page, player, site }) => {
    await player.open();
    await player.sees('Ready to play offline');
    site.stop();
    await share(player, { title: 'Chat', text: `Your move! ${site.url}#/g/${QUICK}/c3d3 😼` });
    await player.play('a1');
    await page.reload();
    expect(await player.position()).toBe(positionAfter(`${QUICK} c3 d3 a1`));
    await player.press('Home', 'Your games');
    await expect(page.getByRole('listitem')).toHaveCount(1);
  });
});
