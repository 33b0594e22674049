import { BadInput, quote } from '../core/bad-input';

export function wholeNumber(
  what: string,
  text: string | undefined,
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): number {
  const value = /^-?\d+$/.test(text ?? '') ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  const range =
    most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  const found = text === undefined ? '' : `, not ${quote(text)}`;
  throw new BadInput(`${what} must be a whole number ${range}${found}`);
}
