import { version } from '../../package.json';
import type { Speaker } from '../audio/speaker';
import type { Diagnosis, GraphicsFacts } from '../platform/diagnosis';
import type { LoggedError } from '../platform/error-log';
import { summaryOf } from '../platform/error-summary';
import type { FrameLoop } from '../platform/frame-loop';
import type { GL } from '../render/gl';
import { QUALITIES } from '../render/quality';
import type { Renderer } from '../render/renderer';
import { checkStorage } from '../storage/check-up';

const MEASURING_MILLISECONDS = 1500;
const ENTRY_HASH = /-([\w-]{8})\.js$/;

export interface Examined {
  /** The address of the entry chunk, whose hashed name changes with any of the app's code. */
  readonly entry: string;
  readonly loop: FrameLoop;
  readonly renderer: Renderer;
  readonly speaker: Speaker;
  readonly errors: readonly LoggedError[];
}

/** Counts the app's own frames. */
async function measureFrameRate({ wake, tally }: FrameLoop): Promise<number | null> {
  const before = { ...tally };
  wake();
  await new Promise((resolve) => setTimeout(resolve, MEASURING_MILLISECONDS));
  const seconds = tally.seconds - before.seconds;
  return seconds > 0 ? (tally.frames - before.frames) / seconds : null;
}

function gpuOf(gl: GL): string {
  const unmasked = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  return String(gl.getParameter(unmasked ?? gl.RENDERER));
}

async function checkGraphics({ loop, renderer }: Examined): Promise<GraphicsFacts> {
  const frameRate = await measureFrameRate(loop);
  const { gl, pipeline } = renderer;
  const contextLost = gl?.isContextLost() ?? false;
  const shown = pipeline?.shownQuality();
  const steps = Object.keys(QUALITIES) as (keyof typeof QUALITIES)[];
  return {
    gpu: gl && !contextLost ? gpuOf(gl) : null,
    contextLost,
    frameRate,
    quality: steps.find((step) => QUALITIES[step] === shown) ?? null,
  };
}

export async function diagnose(app: Examined): Promise<Diagnosis> {
  const [graphics, storage] = await Promise.all([checkGraphics(app), checkStorage()]);
  return {
    version,
    build: ENTRY_HASH.exec(app.entry)?.[1] ?? import.meta.env.MODE,
    browser: navigator.userAgent,
    window: { width: innerWidth, height: innerHeight, ratio: devicePixelRatio },
    graphics,
    sound: app.speaker.state(),
    storage,
    errors: app.errors.toReversed().map(({ kind, cause, seconds }) => ({
      kind,
      summary: summaryOf(cause),
      secondsAgo: performance.now() / 1000 - seconds,
    })),
  };
}
