import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Options } from '../../cafe/game';
import { optionsFor } from '../../cafe/host/options';
import { Session } from '../../cafe/host/session';
import { GAME_IDS } from '../../cafe/list';
import { cssColor } from '../../core/color';
import { say, t } from '../../locales/words';
import { keyOf } from '../../profile/cafe-runs';
import { CAFE_SCORES, tableOf } from '../../profile/cafe-scores';
import { useLoaded, useSelected, useShortcuts, useStore } from '../hooks';
import { measureOf } from '../parts/measure';
import { Message } from '../parts/message';
import { useTune } from '../parts/use-tune';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { Trouble } from '../screens/trouble';
import { useServices } from '../services';
import './arcade.css';
import './arcade-panels.css';
import './field.css';
import { type Cabinet, contestOf, isBetweenPeople, loadCabinet } from './cabinet';
import { CardPanel } from './card-panel';
import { PausePanel } from './pause-panel';
import { PlayArea } from './play-area';
import { ScorePanel } from './score-panel';
import { useGamepads } from './use-gamepads';
import { useScene } from './use-scene';
import { useScoring } from './use-scoring';
import { useTilt } from './use-tilt';

const AT_A_DESK = '(orientation: landscape) and (hover: hover) and (pointer: fine)';

export function ArcadeScreen({ route }: ScreenProps): JSX.Element | null {
  const id = route.slice(ROUTES.arcade.length).toLowerCase();
  const cabinet = useLoaded(() => loadCabinet(id).catch(() => null), id);
  if (!GAME_IDS.includes(id)) return <Message title={t('arcade.missing')} />;
  if (cabinet === undefined) return null;
  return cabinet ? <Arcade key={id} cabinet={cabinet} /> : <Trouble />;
}

interface Run {
  readonly options: Options;
  /** Whether it skips the instruction card. */
  readonly atOnce: boolean;
}

function Arcade({ cabinet }: { readonly cabinet: Cabinet }): JSX.Element {
  const { id, card, game } = cabinet;
  const services = useServices();
  const { storeOf, newStamp, randomSeed, display, wake } = services;
  const drawing = useStore(services.drawing);
  const scores = storeOf(CAFE_SCORES);
  const [run, setRun] = useState<Run>(() => ({
    options: optionsFor(game, scores.get().choices[id]),
    atOnce: false,
  }));
  const { options } = run;
  const twoPeople = isBetweenPeople(cabinet, options);
  const seating = useMemo(
    () => (twoPeople && matchMedia(AT_A_DESK).matches ? 'abreast' : options.seating),
    [run],
  );
  const field = useRef<HTMLDivElement>(null);
  const stamp = useMemo(newStamp, [run]);
  const session = useMemo(() => {
    const setup = { people: twoPeople ? 2 : 1, story: card.scoring === 'story' } as const;
    const best = tableOf(scores.get(), keyOf(contestOf(cabinet, options))).at(0)?.points;
    const state = game.create(randomSeed(), { ...options, seating, best });
    const fresh = new Session(game, state, measureOf(field), setup);
    if (run.atOnce) fresh.start();
    return fresh;
  }, [run]);
  const phase = useSelected(session.view, (view) => view.phase);
  const running = phase === 'countdown' || phase === 'playing';
  const act = useSelected(session.view, (view) => view.status.act);
  const finished = { options, stamp, status: session.view.get().status };
  const leaving = {
    onRestart: () => setRun({ options, atOnce: true }),
    onCard: () => setRun({ options, atOnce: false }),
  };

  function choose(chosen: Options): void {
    scores.set({ ...scores.get(), choices: { ...scores.get().choices, [id]: chosen } });
    setRun({ options: chosen, atOnce: false });
  }
  function onStartButton(): void {
    const now = session.view.get().phase;
    if (now === 'result') leaving.onRestart();
    else if (now === 'card' || now === 'paused') session.start();
    else session.pause();
  }

  const tilt = useTilt(session);
  useGamepads(session, game.controls, onStartButton);
  useScoring(session, cabinet, finished);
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
    <div class="arcade" style={{ '--tint': cssColor((act ?? card).color) }} data-phase={phase}>
      <h1 class="unseen">{say(card.title)}</h1>
      <PlayArea
        cabinet={cabinet}
        session={session}
        field={field}
        faceToFace={twoPeople && seating === 'both'}
      />
      {!drawing && <p class="no-canvas card">{t('arcade.needsCanvas')}</p>}
      {phase === 'card' && (
        <CardPanel
          cabinet={cabinet}
          options={options}
          tilt={tilt}
          onOptions={choose}
          onStart={() => session.start()}
        />
      )}
      {phase === 'paused' && (
        <PausePanel
          cabinet={cabinet}
          options={options}
          onResume={() => session.start()}
          {...leaving}
        />
      )}
      {phase === 'result' && <ScorePanel cabinet={cabinet} run={finished} {...leaving} />}
    </div>
  );
}
