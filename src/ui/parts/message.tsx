import type { ComponentChildren, JSX } from 'preact';
import { CatPicture } from './picture';

interface MessageProps {
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** A screen that says what went wrong. */
export function Message({ title, children }: MessageProps): JSX.Element {
  return (
    <div class="page">
      <div class="card message" role="alert">
        <CatPicture cat="biscuit" mood="shocked" />
        <h1>{title}</h1>
        {children}
      </div>
    </div>
  );
}
