import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './choice.css';

export interface Option<Value> {
  readonly value: Value;
  readonly label: ComponentChildren;
  readonly disabled?: boolean;
  readonly style?: Record<string, string>;
}

interface ChoiceProps<Value> {
  readonly legend: string;
  /** Extra classes: `unlabelled` hides the legend from sight; `faces` is a row of cats. */
  readonly kind?: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** A sentence under the options. */
  readonly note?: string;
}

/** One of several, as real radio buttons. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { legend, kind = '', options, value, onChange, note } = props;
  const name = useId();
  return (
    <fieldset class={`choice ${kind}`}>
      <legend class={kind.includes('unlabelled') ? 'unseen' : 'label'}>{legend}</legend>
      <div>
        {options.map((option) => (
          <label style={option.style}>
            <input
              type="radio"
              name={name}
              disabled={option.disabled}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {note && <p class="note">{note}</p>}
    </fieldset>
  );
}

/** Options from a table of words, in its order. */
export function optionsOf<Key extends string>(words: Readonly<Record<Key, string>>): Option<Key>[] {
  return (Object.keys(words) as Key[]).map((value) => ({ value, label: words[value] }));
}

export function optionsFor<const Value>(
  values: readonly Value[],
  labelOf: (value: Value) => ComponentChildren,
): Option<Value>[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}
