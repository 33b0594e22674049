import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { mediumMove } from '../../ai/medium';
import type { CatId } from '../../core/cats';
import { createRandom } from '../../core/random';
import { t } from '../../locales/words';
import { GALLERY, GALLERY_IDS, type GalleryId } from '../../match/gallery';
import { playMove } from '../../rules/move';
import { isOver, type Position, startPosition } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { galleryName } from '../board-words';
import { BoardTile } from '../parts/board-tile';

/** A shape is pictured in a cat's colour. Plain boards look alike, so they are pictured in play. */
const LOOKS: Record<GalleryId, { readonly tint?: CatId; readonly moves?: number }> = {
  classic: { moves: 14 },
  quick: { moves: 6 },
  knockout: { moves: 27 },
  chainReaction: { moves: 30 },
  cat: { tint: 'mochi' },
  honeycomb: { tint: 'pudding' },
  ring: { tint: 'pickle' },
  hourglass: { tint: 'mango' },
  heart: { tint: 'biscuit' },
  hexagons: { moves: 12 },
  wrapped: { moves: 12 },
  held: { moves: 36 },
  own: { moves: 10 },
  large: { tint: 'nova' },
  huge: { tint: 'comet' },
};

interface GalleryProps {
  readonly chosen: GalleryId | null;
  readonly onPick: (rules: RuleSet) => void;
}

export function Gallery({ chosen, onPick }: GalleryProps): JSX.Element {
  const positions = useMemo(() => GALLERY_IDS.map(pictured), []);
  return (
    <section class="board-tiles" aria-label={t('gallery.title')}>
      {GALLERY_IDS.map((id, index) => (
        <BoardTile
          key={id}
          rules={GALLERY[id]}
          position={positions[index]}
          tint={LOOKS[id].tint}
          name={galleryName(id)}
          line={t(`gallery.lines.${id}`)}
          selected={id === chosen}
          onClick={() => onPick(GALLERY[id])}
        />
      ))}
    </section>
  );
}

function pictured(id: GalleryId): Position {
  const { moves = 0 } = LOOKS[id];
  const random = createRandom(moves);
  let position = startPosition(GALLERY[id]);
  while (position.played < moves && !isOver(position)) {
    position = playMove(position, mediumMove(position, random)).after;
  }
  return position;
}
