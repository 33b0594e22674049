import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { clamp } from '../../core/geometry';
import './choice.css';
import './form.css';
import { t } from '../../locales/words';
import { Button } from './button';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Toggle({
  label,
  value,
  onChange,
  note,
}: FieldProps<boolean> & { readonly note?: string }): JSX.Element {
  return (
    <label class="toggle">
      <span>
        {label} {note && <span class="note">{note}</span>}
      </span>
      <input type="checkbox" role="switch" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

/** From 0 to 1. */
export function Slider({ label, value, onChange }: FieldProps<number>): JSX.Element {
  return (
    <label>
      <span class="label">{label}</span>
      <input
        class="slider"
        type="range"
        max={100}
        step={5}
        value={value * 100}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  );
}

interface StepperProps extends FieldProps<number> {
  readonly least: number;
  readonly most: number;
  readonly step?: number;
  /** The names of its two buttons. */
  readonly fewer?: string;
  readonly more?: string;
}

/** A whole number, by its two buttons or typed. What is typed is brought into range. */
export function Stepper(props: StepperProps): JSX.Element {
  const { label, value, onChange, least, most, step = 1, fewer, more } = props;
  const id = useId();
  function onTyped(input: HTMLInputElement): void {
    const typed = parseInt(input.value.normalize('NFKC'), 10);
    const next = Number.isNaN(typed) ? value : clamp(Math.round(typed / step) * step, least, most);
    input.value = String(next);
    onChange(next);
  }
  return (
    <div>
      <label class="label" for={id}>
        {label}
      </label>
      <div class="stepper">
        <Button
          kind="square"
          aria-label={fewer ?? t('stepper.fewer', { label })}
          disabled={value - step < least}
          onClick={() => onChange(value - step)}
        >
          −
        </Button>
        <input
          id={id}
          class="field"
          type="text"
          inputMode="numeric"
          value={value}
          onChange={(event) => onTyped(event.currentTarget)}
        />
        <Button
          kind="square"
          aria-label={more ?? t('stepper.more', { label })}
          disabled={value + step > most}
          onClick={() => onChange(value + step)}
        >
          +
        </Button>
      </div>
    </div>
  );
}
