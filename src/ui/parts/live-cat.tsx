import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Mood } from '../../art/cat';
import { addCat, petCat, removeCat } from '../../board/cats';
import type { CatId } from '../../core/cats';
import { useStore } from '../hooks';
import { useShell } from '../services';
import { measureOf } from './measure';
import { CatPicture } from './picture';

interface LiveCatProps {
  readonly cat: CatId;
  readonly mood: Mood;
  /** From -1 (faded) to 1 (in the spotlight). */
  readonly presence?: number;
  readonly upsideDown?: boolean;
}

/** Leaves room in the page for a cat that the canvas draws and animates. It likes being petted. */
export function LiveCat({ cat, mood, presence = 0, upsideDown }: LiveCatProps): JSX.Element {
  const { stage, wake, drawing } = useShell();
  const room = useRef<HTMLSpanElement>(null);
  const entity = useRef(0);

  useLayoutEffect(() => {
    entity.current = addCat(stage, cat, measureOf(room));
    return () => {
      removeCat(stage, entity.current);
      wake();
    };
  }, []);
  useLayoutEffect(() => {
    const spot = stage.Cat[entity.current];
    Object.assign(spot.actor, { cat, mood, angle: upsideDown ? Math.PI : 0 });
    spot.presence = presence;
    wake();
  });

  return (
    <span class="live-cat" ref={room} onPointerDown={() => petCat(stage, entity.current)}>
      {!useStore(drawing) && <CatPicture cat={cat} mood={mood} />}
    </span>
  );
}
