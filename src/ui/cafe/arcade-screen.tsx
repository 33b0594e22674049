import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Difficulty } from '../../cafe/game';
import { Session } from '../../cafe/host/session';
import { GAME_IDS, loadCard, loadGame } from '../../cafe/list';
import { cssColor } from '../../core/color';
import { CAFE_SCORES, tableKey, withEntries } from '../../profile/cafe-scores';
import { useLoaded, useSelected, useShortcuts } from '../hooks';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { measureOf } from '../parts/measure';
import { Message } from '../parts/message';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { Trouble } from '../screens/trouble';
import { useServices } from '../services';
import '../styles/arcade.css';
import '../styles/field.css';
import { ARCADE } from '../words/arcade';
import { type Cabinet, CardPanel, PausePanel, ScorePanel } from './arcade-panels';
import { Gauges } from './gauges';
import { useArcadeInput } from './use-arcade-input';
import { useScene, useTune } from './use-scene';

async function loadCabinet(id: string): Promise<Cabinet> {
  const [card, game] = await Promise.all([loadCard(id), loadGame(id)]);
  return { id, card, game };
}

export function ArcadeScreen({ route }: ScreenProps): JSX.Element | null {
  const id = route.slice(ROUTES.arcade.length).toLowerCase();
  const cabinet = useLoaded(() => loadCabinet(id).catch(() => null), id);
  const drawing = useSelected(useServices().drawing, Boolean);
  if (!GAME_IDS.includes(id)) return <Message title={ARCADE.missing} />;
  if (cabinet === undefined) return null;
  return cabinet ? <Arcade key={id} cabinet={cabinet} drawing={drawing} /> : <Trouble />;
}

interface Run {
  readonly difficulty: Difficulty;
  /** Whether it skips the instruction card. */
  readonly atOnce: boolean;
}

function Arcade({
  cabinet,
  drawing,
}: {
  readonly cabinet: Cabinet;
  readonly drawing: boolean;
}): JSX.Element {
  const { id, card, game } = cabinet;
  const { kept, newStamp, randomSeed, display, wake } = useServices();
  const [run, setRun] = useState<Run>({ difficulty: 'medium', atOnce: false });
  const { difficulty } = run;
  const field = useRef<HTMLDivElement>(null);
  const stamp = useMemo(newStamp, [run]);
  const session = useMemo(() => {
    const fresh = new Session(game, game.create(randomSeed(), { difficulty }), measureOf(field));
    if (run.atOnce) fresh.start();
    return fresh;
  }, [run]);
  const phase = useSelected(session.view, (view) => view.phase);
  const count = useSelected(session.view, (view) => view.count);
  const pointers = useArcadeInput(session, game.controls, measureOf(field));
  useScene(session);
  useTune(game.tune);
  useLayoutEffect(display.stayAwake, []);
  useShortcuts({ escape: () => (phase === 'paused' ? session.start() : session.pause()) });

  useLayoutEffect(() => {
    wake();
    if (!drawing) session.pause();
    if (phase === 'countdown') field.current?.focus({ preventScroll: true });
  }, [phase, session, drawing]);

  // The score is kept the moment the game ends, under the last name used.
  const over = phase === 'ending' || phase === 'result';
  useLayoutEffect(() => {
    const { outcome, score } = session.view.get().status;
    if (!over || (card.scoring === 'fastest' ? outcome !== 'won' : score <= 0)) return;
    const scores = kept(CAFE_SCORES);
    const entry = {
      ...stamp,
      name: scores.get().name,
      points: card.scoring === 'fastest' ? -score : score,
    };
    scores.set(withEntries(scores.get(), tableKey(id, difficulty), [entry]));
  }, [over]);

  const leaving = {
    onRestart: () => setRun({ difficulty, atOnce: true }),
    onCard: () => setRun({ difficulty, atOnce: false }),
  };
  const covered = phase === 'card' || phase === 'paused' || phase === 'result';
  return (
    <div class="arcade" style={{ '--tint': cssColor(card.color) }} data-phase={phase}>
      <h1 class="unseen">{card.title}</h1>
      <div class="arcade-play" inert={covered}>
        <Gauges session={session} />
        <Button
          kind="square pause"
          aria-label={ARCADE.pause}
          aria-keyshortcuts="Escape"
          onClick={() => session.pause()}
        >
          <Icon name="pause" />
        </Button>
        <div class="field-room" {...pointers}>
          <div
            ref={field}
            class="play-field"
            role="application"
            aria-label={ARCADE.field(card.title)}
            tabIndex={-1}
          >
            <p class="count" role="status">
              {phase === 'countdown' && count > 0 && <span key={count}>{count}</span>}
            </p>
          </div>
        </div>
        <div class="arcade-buttons">
          {game.controls.buttons?.map((button) => (
            <HeldButton session={session} {...button} />
          ))}
        </div>
      </div>
      {!drawing && <p class="no-canvas card">{ARCADE.needsCanvas}</p>}
      {phase === 'card' && (
        <CardPanel
          cabinet={cabinet}
          difficulty={difficulty}
          onDifficulty={(picked) => setRun({ difficulty: picked, atOnce: false })}
          onStart={() => session.start()}
        />
      )}
      {phase === 'paused' && <PausePanel onResume={() => session.start()} {...leaving} />}
      {phase === 'result' && (
        <ScorePanel
          cabinet={cabinet}
          difficulty={difficulty}
          status={session.view.get().status}
          run={stamp.id}
          {...leaving}
        />
      )}
    </div>
  );
}

interface HeldButtonProps {
  readonly session: Session;
  readonly id: string;
  readonly label: string;
}

/** It acts as the finger comes down, since a second finger's taps make no clicks. */
function HeldButton({ session: { input }, id, label }: HeldButtonProps): JSX.Element {
  function pressAnew(): void {
    input.release(id);
    input.press(id);
  }
  function onClick({ detail }: MouseEvent): void {
    if (detail > 0) return;
    pressAnew();
    input.release(id);
  }
  const release = (): void => input.release(id);
  return (
    <button
      type="button"
      class="held-button"
      onPointerDown={pressAnew}
      onPointerUp={release}
      onPointerLeave={release}
      onClick={onClick}
    >
      {label}
    </button>
  );
}
