import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../locales/words';
import { Button } from '../parts/button';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import '../parts/form.css';
import '../game/result.css';
import type { Cabinet } from './cabinet';
import type { Runs } from './use-runs';

/** Of the card, the pause and the result. */
export interface PanelProps {
  readonly cabinet: Cabinet;
  readonly runs: Runs;
}

interface FrameProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/**
 * The panel itself takes the focus, so that a key meant for the game presses none of its buttons.
 * Enter, which no game uses, presses the main one.
 */
export function Panel({ label, children }: FrameProps): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), []);
  function onKeyDown({ key, target, repeat }: KeyboardEvent): void {
    if (key !== 'Enter' || repeat || (target instanceof Element && target.closest('dialog')))
      return;
    if (target instanceof HTMLInputElement && target.type === 'text') panel.current?.focus();
    else if (!(target instanceof HTMLButtonElement))
      panel.current?.querySelector<HTMLElement>('.primary')?.click();
  }
  return (
    <div class="result-backdrop">
      <div
        ref={panel}
        class="result"
        role="dialog"
        aria-label={label}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        {children}
      </div>
    </div>
  );
}

export function ToCafe(): JSX.Element {
  const { router } = useServices();
  return <Button onClick={() => router.go(ROUTES.cafeInside)}>{t('arcade.cafe')}</Button>;
}
