import type { ButtonHTMLAttributes, JSX } from 'preact';
import { Icon, type IconName } from './icon';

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

interface ToolButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly shortcut?: string;
  readonly enabled?: boolean;
  /** For a button that switches something on and off. */
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

/** An icon over its word. It stays focusable when it cannot be used, so the focus is never lost. */
export function ToolButton({
  icon,
  label,
  shortcut,
  enabled = true,
  pressed,
  onClick,
}: ToolButtonProps): JSX.Element {
  return (
    <Button
      kind="tool"
      aria-pressed={pressed}
      aria-disabled={!enabled}
      aria-keyshortcuts={shortcut}
      onClick={() => enabled && onClick()}
    >
      <Icon name={icon} />
      {label}
    </Button>
  );
}
