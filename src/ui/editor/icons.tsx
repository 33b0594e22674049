import type { JSX } from 'preact';
import { Button } from '../parts/button';
import '../parts/tool-button.css';

const PATHS = {
  hole: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9l6 6M15 9l-6 6',
  empty: 'M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4z',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  mirror: 'M12 3v3M12 10.5v3M12 18v3M8 7v10H3zM16 7v10h5z',
  zoom: 'M4 10a6 6 0 1 0 12 0 6 6 0 0 0-12 0M14.5 14.5L21 21M10 8v4M8 10h4',
  shape: 'M12 3l8 4.5v9L12 21l-8-4.5v-9z',
  save: 'M6 3h12v18l-6-5-6 5z',
  boards: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
};

type EditorIconName = keyof typeof PATHS;

/** Apart from `Icon`, which is in the first load. */
export function EditorIcon({ name }: { readonly name: EditorIconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface EditorToolProps {
  readonly icon: EditorIconName;
  readonly label: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

export function EditorTool({ icon, label, pressed, onClick }: EditorToolProps): JSX.Element {
  return (
    <Button kind="tool" aria-pressed={pressed} onClick={onClick}>
      <EditorIcon name={icon} />
      {label}
    </Button>
  );
}
