import type { ButtonHTMLAttributes, JSX } from 'preact';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Extra classes: `primary`, `tinted`, `square`, `small`. */
  readonly kind?: string;
  /** A second, smaller line. */
  readonly detail?: string;
}

export function Button({ kind = '', detail, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind}`} {...rest}>
      {children}
      {detail && <small> {detail}</small>}
    </button>
  );
}
