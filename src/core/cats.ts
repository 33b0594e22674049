/** Links and saves hold these ids, so none may be renamed. */
export const CAT_IDS = [
  'mochi',
  'biscuit',
  'pudding',
  'pickle',
  'mango',
  'nova',
  'sensei',
  'comet',
] as const;

export type CatId = (typeof CAT_IDS)[number];
