import type { JSX } from 'preact';
import { cutName, MAX_NAME_LENGTH } from '../../match/player';
import './form.css';

interface NameFieldProps {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ label, placeholder, value, onChange }: NameFieldProps): JSX.Element {
  return (
    <input
      class="field"
      type="text"
      dir="auto"
      autocomplete="off"
      aria-label={label}
      placeholder={placeholder}
      maxLength={MAX_NAME_LENGTH}
      value={value}
      onInput={(event) => onChange(cutName(event.currentTarget.value))}
    />
  );
}
