import { readFileSync } from 'node:fs';
import { expect, positionAfter } from './fixtures';

export function puzzlesIn(file) {
  return JSON.parse(readFileSync(`src/learn/puzzles/${file}.json`, 'utf8')).map((line) => {
    const [game, solution] = line.split(' | ');
    return { position: positionAfter(game), solution };
  });
}

/** Asks for both hints and follows them, until the puzzle is solved. */
export async function solveWithHints(player) {
  const coach = player.page.locator('.coach');
  for (;;) {
    await expect(coach).toHaveText(/You are|Right!|Solved!|in row|at row/);
    if ((await coach.textContent()).includes('Solved!')) return;
    await player.page.keyboard.press('h');
    await player.page.keyboard.press('h');
    await expect(coach).toHaveText(/^Play /);
    await player.play(/[a-f]\d/.exec(await coach.textContent())[0]);
  }
}
