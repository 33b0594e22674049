/** Every café game and room is this size in its own units, with the origin at the top left. */
export const FIELD = { width: 360, height: 600 } as const;
