import type { Layout, WindowShape } from '../../../cafe/place/spots';
import { useMedia } from '../../parts/use-media';

const WIDE = '(orientation: landscape)';
/** Room for twelve cabinets side by side with the café, and for their titles. */
const WIDEST = '(min-width: 60em) and (min-aspect-ratio: 5 / 4)';
const LARGE_TEXT = '(max-width: 19.5em)';

/** The layout that suits the window. */
export function useLayout(layouts: Readonly<Record<WindowShape, Layout>>): Layout {
  const [wide, widest, largeText] = [useMedia(WIDE), useMedia(WIDEST), useMedia(LARGE_TEXT)];
  if (widest) return layouts.widest;
  if (wide) return layouts.wide;
  return largeText ? layouts.largeText : layouts.upright;
}
