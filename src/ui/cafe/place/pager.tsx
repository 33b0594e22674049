import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../parts/button';
import { Icon } from '../../parts/icon';

interface PagerProps {
  readonly at: number;
  readonly count: number;
  /** The names of its two buttons. */
  readonly back: string;
  readonly on: string;
  readonly onTurn: (to: number) => void;
  readonly children: ComponentChildren;
}

/** It goes round, so that neither button is ever dead. */
export function Pager({ at, count, back, on, onTurn, children }: PagerProps): JSX.Element {
  return (
    <div class="cafe-pager">
      <Button kind="square" aria-label={back} onClick={() => onTurn((at + count - 1) % count)}>
        <Icon name="previous" />
      </Button>
      <span>{children}</span>
      <Button kind="square" aria-label={on} onClick={() => onTurn((at + 1) % count)}>
        <Icon name="next" />
      </Button>
    </div>
  );
}
