import type { JSX } from 'preact';
import { Button } from './button';
import { Sheet } from './sheet';

interface QuestionProps {
  /** The title, and the word for yes. */
  readonly action: string;
  readonly refusal: string;
  readonly text: string;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

/** Asks before something that cannot be taken back. */
export function Question({ action, refusal, text, onYes, onClose }: QuestionProps): JSX.Element {
  return (
    <Sheet title={action} onClose={onClose}>
      <p>{text}</p>
      <div class="button-grid">
        <Button onClick={onClose}>{refusal}</Button>
        <Button kind="tinted" onClick={onYes}>
          {action}
        </Button>
      </div>
    </Sheet>
  );
}
