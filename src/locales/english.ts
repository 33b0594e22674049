import type { Messages } from '@lingui/core';

const FILES = import.meta.glob<Messages>('./en/{screens,cafe}/*.po', {
  eager: true,
  import: 'default',
});

/** For Node, which has no page to fetch them from. */
export const ENGLISH_WORDS: readonly Messages[] = Object.values(FILES);
