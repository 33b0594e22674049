import type { JSX } from 'preact';
import { Button } from './button';
import { Icon, type IconName } from './icon';
import './tool-button.css';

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
