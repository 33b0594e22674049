import type { ComponentChildren, JSX } from 'preact';
import type { Mood } from '../../art/cat';
import type { CatId } from '../../core/cats';
import './lesson.css';
import { LiveCat } from './live-cat';
import { tintOf } from './picture';

interface CoachProps {
  readonly cat: CatId;
  readonly mood: Mood;
  readonly children: ComponentChildren;
}

/** A cat with a speech bubble, which screen readers speak as it changes. */
export function Coach({ cat, mood, children }: CoachProps): JSX.Element {
  return (
    <div class="coach" style={tintOf(cat)}>
      <LiveCat cat={cat} mood={mood} presence={0.6} />
      <p role="status">
        <span>{children}</span>
      </p>
    </div>
  );
}
