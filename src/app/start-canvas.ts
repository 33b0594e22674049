import type { Speaker } from '../audio/speaker';
import type { Stage } from '../board/stage';
import { createStore, type Watchable } from '../core/store';
import { beginFrame } from '../engine/begin-frame';
import { startFrameLoop } from '../platform/frame-loop';
import { QualityGovernor } from '../render/quality';
import { createRenderer } from '../render/renderer';
import { runSystems } from './frame';

export interface RunningCanvas {
  readonly wake: () => void;
  /** Whether WebGL is drawing; if not, the page shows a plain board of its own. */
  readonly drawing: Watchable<boolean>;
}

export function startCanvas(
  canvas: HTMLCanvasElement,
  stage: Stage,
  speaker: Speaker,
): RunningCanvas {
  const drawing = createStore(false);
  const renderer = createRenderer(canvas, (works) => drawing.set(works));
  const governor = new QualityGovernor();
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  const { wake } = startFrameLoop((seconds) => {
    governor.observe(seconds);
    stage.calm = reducedMotion.matches;
    stage.detail = governor.quality.detail;
    beginFrame(stage, seconds, canvas.clientWidth, canvas.clientHeight);
    runSystems(stage, renderer, speaker, governor.quality);
    if (stage.moving) return 'busy';
    return stage.calm || !renderer.pipeline ? 'still' : 'ambient';
  });
  drawing.subscribe(wake);
  reducedMotion.addEventListener('change', wake);
  return { wake, drawing };
}
