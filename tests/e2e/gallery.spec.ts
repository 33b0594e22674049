import { expect, test } from './fixtures';

test('a board is picked, a dial that cuts it says so, and Your Games names it', async ({
  page,
  player,
}) => {
  await player.open('#/custom');
  await player.press('Add a player', 'Ring', 'Adjust', 'Fewer rows');
  await player.sees('was cut away');
  await player.press('Put it back', 'Gallery');
  await expect(player.button('Ring')).toHaveAttribute('aria-pressed', 'true');
  await expect(player.button('Start')).toBeInViewport({ ratio: 1 });
  await player.press('Start');
  await expect(player.grid).toHaveAttribute('data-rules', /^8x8-p3-t0-edge-keep-mapxxoooo/);
  await expect(page.locator('[data-cell]')).toHaveCount(40);

  await player.play('c1');
  await player.open('#/history');
  await player.sees(/· Ring/);
});

test('a random start and a head start are remembered, and played as shown', async ({
  page,
  player,
}) => {
  const colours = () =>
    page
      .locator('.chosen-board .outline')
      .evaluateAll((cells) => cells.map((it) => getComputedStyle(it).stroke).join());
  await player.open('#/custom');
  await player.press('Honeycomb', 'Players');
  await page.getByLabel('Player 2 is played by').selectOption('Person');
  await player.touch(page.getByRole('switch', { name: 'Random start' }));
  const first = await colours();
  await player.press('Draw again');
  await expect.poll(colours).not.toBe(first);
  await player.touch(page.getByRole('radio', { name: 'Biscuit' }));
  const note = await page.getByText(/Biscuit begins with/).textContent();
  const shown = await colours();

  await page.reload();
  await expect.poll(colours).toBe(shown);
  await player.press('Start');
  await player.settled();
  const grainsOf = (seat) =>
    page
      .locator(`[data-cell][data-owner="${seat}"]`)
      .evaluateAll((cells) => cells.reduce((sum, it) => sum + Number(it.dataset.grains), 0));
  expect(note).toContain(`with ${(await grainsOf('b')) - (await grainsOf('a'))} extra grains`);
});
