import type { JSX } from 'preact';
import { Button } from '../parts/button';
import { Message } from '../parts/message';
import { useServices } from '../services';
import { COMMON } from '../words/common';

export function Trouble(): JSX.Element {
  const { offline } = useServices();
  return (
    <Message title={COMMON.troubleTitle}>
      <p>{COMMON.trouble}</p>
      <Button kind="primary" onClick={offline.applyUpdate}>
        {COMMON.reload}
      </Button>
    </Message>
  );
}
