import type { JSX } from 'preact';
import type { Session } from '../../cafe/host/session';

interface HeldButtonProps {
  readonly session: Session;
  readonly id: string;
  readonly label: string;
}

/** It acts as the finger comes down, since a second finger's taps make no clicks. */
export function HeldButton({ session: { input }, id, label }: HeldButtonProps): JSX.Element {
  function pressAnew(): void {
    input.release(id);
    input.press(id);
  }
  function onClick({ detail }: MouseEvent): void {
    if (detail > 0) return;
    pressAnew();
    input.release(id);
  }
  const release = (): void => input.release(id);
  return (
    <button
      type="button"
      class="held-button"
      data-own-pointers
      onPointerDown={pressAnew}
      onPointerUp={release}
      onPointerLeave={release}
      onClick={onClick}
    >
      {label}
    </button>
  );
}
