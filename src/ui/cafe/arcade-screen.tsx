import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GAME_IDS } from '../../cafe/list';
import { cssColor } from '../../core/color';
import { say, t } from '../../locales/words';
import { useLoaded, useSelected, useShortcuts, useStore } from '../hooks';
import { measureOf } from '../parts/measure';
import { Message } from '../parts/message';
import { useTune } from '../parts/use-tune';
import { partsOf } from '../route-parts';
import type { ScreenProps } from '../screen';
import { Trouble } from '../screens/trouble';
import { useServices } from '../services';
import './arcade.css';
import './arcade-panels.css';
import './field.css';
import './arcade-sideways.css';
import { type Cabinet, isBetweenPeople, loadCabinet } from './cabinet';
import { CardPanel } from './card-panel';
import { PausePanel } from './pause-panel';
import { PlayArea } from './play-area';
import { ScorePanel } from './score-panel';
import { useBackPause } from './use-back-pause';
import { useGamepads } from './use-gamepads';
import { useKeeping } from './use-keeping';
import { useRuns } from './use-runs';
import { useScene } from './use-scene';
import { useTilt } from './use-tilt';

export function ArcadeScreen({ route }: ScreenProps): JSX.Element | null {
  const [id] = partsOf(route);
  const details = route.split('?').at(1) ?? '';
  const cabinet = useLoaded(() => loadCabinet(id).catch(() => null), id);
  if (!GAME_IDS.includes(id)) return <Message title={t('arcade.missing')} />;
  if (cabinet === undefined) return null;
  return cabinet ? (
    <Arcade key={id + details} cabinet={cabinet} route={route} details={details} />
  ) : (
    <Trouble />
  );
}

interface ArcadeProps extends ScreenProps {
  readonly cabinet: Cabinet;
  /** Of the link, which may be a challenge. */
  readonly details: string;
}

function Arcade({ cabinet, route, details }: ArcadeProps): JSX.Element {
  const { card, game } = cabinet;
  const services = useServices();
  const { display, wake } = services;
  const drawing = useStore(services.drawing);
  const field = useRef<HTMLDivElement>(null);
  const runs = useRuns(cabinet, details, measureOf(field));
  const { run, session } = runs;
  const phase = useSelected(session.view, (view) => view.phase);
  const running = phase === 'countdown' || phase === 'playing';
  const act = useSelected(session.view, (view) => view.status.act);

  function onStartButton(): void {
    const now = session.view.get().phase;
    if (now === 'result') runs.again();
    else if (now === 'paused') session.start();
    else if (now === 'card') (runs.kept ? runs.resume : runs.start)();
    else session.pause();
  }

  const tilt = useTilt(session, cabinet.id);
  useGamepads(session, game.controls, onStartButton);
  useKeeping(session, cabinet, run);
  useBackPause(session, route, running);
  useScene(session);
  useTune(act?.tune ?? game.tune);
  useLayoutEffect(() => (running ? display.stayAwakeUntouched() : undefined), [running]);
  useShortcuts({ escape: () => (phase === 'paused' ? session.start() : session.pause()) });

  useLayoutEffect(() => {
    wake();
    if (!drawing) session.pause();
    if (running) field.current?.focus({ preventScroll: true });
  }, [phase, session, drawing]);

  return (
    <div
      class="arcade"
      style={{ '--tint': cssColor((act ?? card).color) }}
      data-phase={phase}
      onClick={tilt.allow}
    >
      <h1 class="unseen">{say(card.title)}</h1>
      <PlayArea
        cabinet={cabinet}
        session={session}
        field={field}
        faceToFace={isBetweenPeople(cabinet, run.options) && run.options.seating === 'both'}
      />
      {!drawing && <p class="no-canvas card">{t('arcade.needsCanvas')}</p>}
      {phase === 'card' && <CardPanel cabinet={cabinet} runs={runs} tilt={tilt} />}
      {phase === 'paused' && <PausePanel cabinet={cabinet} runs={runs} />}
      {phase === 'result' && <ScorePanel cabinet={cabinet} runs={runs} />}
    </div>
  );
}
