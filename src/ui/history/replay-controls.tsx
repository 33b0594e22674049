import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../locales/words';
import { useShortcuts } from '../hooks';
import { Button } from '../parts/button';
import { Icon, type IconName } from '../parts/icon';
import '../parts/form.css';
import './replay.css';
import type { Replay, Steps } from './use-replay';

export function ReplayButtons({
  replay: { turn, history, goTo },
  children,
}: {
  readonly replay: Steps;
  /** More buttons for the same row. */
  readonly children?: ComponentChildren;
}): JSX.Element {
  const last = history.length - 1;
  useShortcuts({
    arrowleft: () => goTo(turn - 1),
    arrowright: () => goTo(turn + 1),
    home: () => goTo(0),
    end: () => goTo(last),
  });
  const button = (icon: IconName, label: string, to: number, enabled: boolean): JSX.Element => (
    <Button
      kind="square"
      aria-label={label}
      aria-disabled={!enabled}
      onClick={() => enabled && goTo(to)}
    >
      <Icon name={icon} />
    </Button>
  );
  return (
    <div class="replay-buttons">
      {button('first', t('viewer.first'), 0, turn > 0)}
      {button('previous', t('viewer.previous'), turn - 1, turn > 0)}
      {button('next', t('viewer.next'), turn + 1, turn < last)}
      {button('last', t('viewer.last'), last, turn < last)}
      {children}
    </div>
  );
}

export function ReplaySlider({
  replay: { turn, history, goTo },
}: {
  readonly replay: Replay;
}): JSX.Element {
  return (
    <input
      class="slider replay"
      type="range"
      aria-label={t('viewer.move')}
      aria-valuetext={t('viewer.position', { turn, total: history.length - 1 })}
      max={history.length - 1}
      value={turn}
      onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
    />
  );
}
