import type { Random } from '../core/random';
import { percentDecode, tidy } from '../rules/pasted-text';

/** No digits to mistake for letters, and no vowels to spell words with. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 6;
export const PASS_LENGTH = 8;
export const PASS_MINUTES = 10;
export const CODE = new RegExp(`^[${LETTERS}]{${CODE_LENGTH}}$`);
export const PASS = new RegExp(`^[${LETTERS}]{${PASS_LENGTH}}$`);
const LINK = /#\/live\/([a-z]+)(?:\?pass=([a-z]+))?/;
const MOST_CHARACTERS = 4096;

/** A room, and perhaps a pass that brings one of its seats to this device. */
export interface Invitation {
  readonly code: string;
  readonly pass?: string;
}

export function randomLetters(length: number, random: Random): string {
  return Array.from({ length }, () => LETTERS[Math.floor(random() * LETTERS.length)]).join('');
}

/** In groups, to be read aloud. */
export function spaced({ code, pass }: Invitation): string {
  return [code.slice(0, 3), code.slice(3), pass?.slice(0, 4), pass?.slice(4)].join(' ').trim();
}

/** From a room's link anywhere in the text, or from its letters alone, however they are spaced. */
export function readInvitation(text: string): Invitation | null {
  if (text.length > MOST_CHARACTERS) return null;
  const clean = tidy(percentDecode(text));
  const link = LINK.exec(clean);
  const letters = (
    link ? link[1] + (link[2] ?? '') : clean.replace(/[^\p{L}\p{N}]/gu, '')
  ).toUpperCase();
  const [code, pass] = [letters.slice(0, CODE_LENGTH), letters.slice(CODE_LENGTH)];
  if (!CODE.test(code)) return null;
  if (pass === '') return { code };
  return PASS.test(pass) ? { code, pass } : null;
}
