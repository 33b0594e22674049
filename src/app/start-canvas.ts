import type { CuePlayer } from '../audio/audio-system';
import type { Stage } from '../board/stage';
import { CHAIN_SPEEDS } from '../board/wave-timing';
import { createStore, type Watchable } from '../core/store';
import { beginFrame } from '../engine/begin-frame';
import { type FrameLoop, startFrameLoop } from '../platform/frame-loop';
import type { Settings } from '../profile/settings';
import { QualityGovernor } from '../render/governor';
import { QUALITIES, type Quality } from '../render/quality';
import { createRenderer, type Renderer } from '../render/renderer';
import { measureOf } from '../ui/parts/measure';
import { runSystems } from './frame';

export interface RunningCanvas {
  readonly loop: FrameLoop;
  readonly renderer: Renderer;
  /** Whether WebGL is drawing; if not, the page shows a plain board of its own. */
  readonly drawing: Watchable<boolean>;
}

export function startCanvas(
  canvas: HTMLCanvasElement,
  stage: Stage,
  player: CuePlayer,
  settings: Watchable<Settings>,
): RunningCanvas {
  const drawing = createStore(false);
  const renderer = createRenderer(canvas, (works) => drawing.set(works));
  const governor = new QualityGovernor();
  const measure = measureOf({
    get current() {
      return renderer.canvas;
    },
  });
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  function adaptQuality(seconds: number, measured: boolean): Quality {
    // A search takes a core: frames then say nothing of the device, and a resize would be slow.
    if (stage.table?.isSearching()) return renderer.pipeline?.shownQuality() ?? governor.quality;
    if (measured) governor.observe(seconds);
    return governor.quality;
  }

  const loop = startFrameLoop((seconds, measured) => {
    const chosen = settings.get().quality;
    const quality = chosen === 'auto' ? adaptQuality(seconds, measured) : QUALITIES[chosen];
    stage.detail = quality.detail;
    stage.glows = quality.bloom !== null;
    const { width, height } = measure();
    beginFrame(stage, seconds, width, height);
    runSystems(stage, renderer, player, quality);
    if (stage.moving) return 'busy';
    return stage.calm || !renderer.pipeline ? 'still' : 'ambient';
  });

  function applySettings(): void {
    const { motion, speed } = settings.get();
    stage.calm = motion === 'system' ? reducedMotion.matches : motion === 'reduced';
    stage.chainSpeed = CHAIN_SPEEDS[speed];
    document.documentElement.classList.toggle('calm', stage.calm);
    loop.wake();
  }
  applySettings();
  settings.subscribe(applySettings);
  reducedMotion.addEventListener('change', applySettings);
  drawing.subscribe(loop.wake);
  document.addEventListener('visibilitychange', () => governor.reconsider());
  return { loop, renderer, drawing };
}
