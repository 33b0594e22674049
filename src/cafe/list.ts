import type { CafeGame, Card } from './game';

/** Each is a folder of games/, a cabinet, and the route `#/cafe/<id>`. */
export const GAME_IDS: readonly string[] = [
  'whack-a-mole',
  'dodge-the-droppings',
  'survive-the-semester',
  'survive',
  'icey-impact',
  'pong',
  'night-maze',
  'keep-it-up',
  'chase-me',
  'the-martian',
  'webster',
  'the-path',
];

export async function loadCard(id: string): Promise<Card> {
  return ((await import(`./games/${id}/card.ts`)) as { default: Card }).default;
}

export async function loadGame(id: string): Promise<CafeGame> {
  return ((await import(`./games/${id}/game.ts`)) as { default: CafeGame }).default;
}
