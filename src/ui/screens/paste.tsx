import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { faultOf, importGame } from '../import-game';
import { Button } from '../parts/button';
import { useServices } from '../services';
import '../styles/choice.css';
import '../styles/form.css';
import { PASTE } from '../words/history';

/** An iPhone opens links in Safari, apart from the installed app, so they can be pasted here. */
export function Paste(): JSX.Element {
  const services = useServices();
  const box = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState('');

  function open(): void {
    importGame(services, box.current?.value ?? '').then(
      (route) => services.router.replace(route),
      (error: unknown) => setFault(faultOf(error)),
    );
  }

  return (
    <div class="page">
      <h1>{PASTE.title}</h1>
      <div class="card form">
        <p>{PASTE.help}</p>
        <label>
          <span class="label">{PASTE.label}</span>
          <textarea
            ref={box}
            class="field"
            rows={4}
            autocapitalize="off"
            spellcheck={false}
            onInput={() => setFault('')}
          />
        </label>
        {fault && (
          <p class="fault" role="alert">
            {fault}
          </p>
        )}
      </div>
      <Button kind="primary" onClick={open}>
        {PASTE.open}
      </Button>
    </div>
  );
}
