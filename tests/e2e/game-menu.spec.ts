import { QUICK } from '../games';
import { expect, test } from './fixtures';

const expectButtons = (page, labels) =>
  expect(page.getByRole('dialog').getByRole('button', { name: /^(?!Close)/ })).toHaveText(labels);

test.beforeEach(({ player }) => player.prefers({ speed: 'instant', muted: true }));

test('the menu offers only what applies to the game, and no keys on a phone', async ({
  page,
  player,
}) => {
  await player.open(`#/g/${QUICK}/c3a1?levels=,easy`);
  await player.press('Menu');
  await expectButtons(page, ['New game', 'Review', 'Resign', 'Rules', 'Settings', 'More']);
  await player.press('More');
  await expectButtons(page, [/^Share game/, /^Open in editor/]);

  await player.open(`#/g/${QUICK}/a1e5a1`);
  await player.sees('Biscuit’s turn');
  await player.press('Menu');
  await expect(player.button('Slow motion')).toBeEnabled();
  await expect(player.button('Agree a draw')).toBeEnabled();
  await player.press('More', 'Play by link', 'Start');
  await player.sees('You are Biscuit');
  await player.press('Menu', 'More', 'Play here');
  await expect(page.getByText('You are Biscuit')).toHaveCount(0);
});

test.describe('with a mouse', () => {
  test.use({ hasTouch: false, isMobile: false });

  test('the menu leads to the keys', async ({ player }) => {
    await player.open(`#/g/${QUICK}/c3`);
    for (const name of ['Menu', 'More', 'Keys']) await player.button(name).press('Enter');
    await player.sees('Move around the board');
  });
});
