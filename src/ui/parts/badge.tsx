import type { JSX } from 'preact';
import { GOLD } from '../../art/palette';
import { CROWN } from '../../art/sprites';
import { cssColor } from '../../core/color';
import './badge.css';
import { Picture } from './picture';

const GOLD_CROWN = {
  ...CROWN,
  parts: CROWN.parts.map((part) => ({
    ...part,
    fill: cssColor(GOLD),
    stroke: part.stroke && cssColor(GOLD),
  })),
};

export function Badge(): JSX.Element {
  return (
    <span class="badge">
      <Picture layers={[GOLD_CROWN]} />
    </span>
  );
}
