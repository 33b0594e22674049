import type { JSX } from 'preact';
import './steps.css';

/** A numbered list, each step a bold lead and a sentence. */
export function Steps({ steps }: { readonly steps: readonly string[][] }): JSX.Element {
  return (
    <ol class="steps card">
      {steps.map(([lead, sentence]) => (
        <li key={lead}>
          <strong>{lead}</strong> {sentence}
        </li>
      ))}
    </ol>
  );
}
