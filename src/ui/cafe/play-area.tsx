import type { JSX, RefObject } from 'preact';
import type { Session } from '../../cafe/host/session';
import { say, t } from '../../locales/words';
import { useSelected } from '../hooks';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import type { Cabinet } from './cabinet';
import { Gauges } from './gauges';
import { HeldButton } from './held-button';
import { useArcadeInput } from './use-arcade-input';

interface PlayAreaProps {
  readonly cabinet: Cabinet;
  readonly session: Session;
  readonly field: RefObject<HTMLDivElement | null>;
  /** Whether the far player's score is turned round. */
  readonly faceToFace: boolean;
}

/** The field, and the gauges and buttons around it. A thumb may come down on any of it. */
export function PlayArea({ cabinet, session, field, faceToFace }: PlayAreaProps): JSX.Element {
  const { card, game } = cabinet;
  const phase = useSelected(session.view, (view) => view.phase);
  const count = useSelected(session.view, (view) => view.count);
  const labels = useSelected(session.view, (view) => view.status.act?.buttons);
  const pointers = useArcadeInput(session, game.controls);
  const isDuel = card.scoring === 'streak';
  return (
    <div
      class="arcade-play"
      data-sideways={typeof game.sideways === 'object' ? 'wide' : game.sideways}
      inert={phase === 'card' || phase === 'paused' || phase === 'result'}
      {...pointers}
    >
      <Gauges
        session={session}
        which={isDuel ? 'farGauges' : 'gauges'}
        kind={faceToFace ? 'turned' : ''}
      />
      <Button
        kind="square pause"
        aria-label={t('arcade.pause')}
        aria-keyshortcuts="Escape"
        onClick={() => session.pause()}
      >
        <Icon name="pause" />
      </Button>
      <div class="field-room">
        <div
          ref={field}
          class="play-field"
          role="application"
          aria-label={t('arcade.field', { title: card.title })}
          tabIndex={-1}
        >
          <p class="count" role="status">
            {phase === 'countdown' && count > 0 && <span key={count}>{count}</span>}
          </p>
          <Caption session={session} />
        </div>
      </div>
      <div class="arcade-buttons">
        {isDuel && <Gauges session={session} which="gauges" />}
        {game.controls.buttons?.map(({ id, label }) => (
          <HeldButton key={id} session={session} id={id} label={say(labels?.[id] ?? label)} />
        ))}
      </div>
    </div>
  );
}

function Caption({ session }: { readonly session: Session }): JSX.Element {
  const speaker = useSelected(session.view, (view) => view.status.caption?.speaker);
  const text = useSelected(session.view, (view) => view.status.caption?.text);
  return (
    <div class="caption" aria-live="polite">
      {text && (
        <p key={text.id}>
          {speaker && <b>{say(speaker)}</b>} {say(text)}
        </p>
      )}
    </div>
  );
}
