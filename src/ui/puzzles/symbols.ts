export const MOST_STARS = 3;

export function starsText(earned: number): string {
  return '★'.repeat(earned) + '☆'.repeat(MOST_STARS - earned);
}

export function heartsText(lives: number, most: number): string {
  return '♥'.repeat(lives) + '♡'.repeat(most - lives);
}
