import { FIGURES } from '../../cafe/figures';
import type { Card } from '../../cafe/game';
import { say, t } from '../../locales/words';

/** `points` is as stored, where a time is below zero. */
export function scoreText({ scoring, withUnit }: Card, points: number): string {
  if (scoring === 'fastest') return say(FIGURES.tenths(Math.abs(points)));
  if (scoring === 'streak') return t('arcade.winsInARow', { wins: points });
  return withUnit ? say(withUnit(points)) : String(points);
}
