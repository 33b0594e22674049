import { bindFramebufferInfo } from 'twgl.js';
import backdropFragment from '../../shaders/backdrop.frag?raw';
import compositeFragment from '../../shaders/composite.frag?raw';
import { Layer, LAYER_COUNT } from '../core/draw-list';
import type { World } from '../engine/world';
import { createAfterglow } from './afterglow';
import { Batch, type BatchView } from './batch';
import { createBloom } from './bloom';
import { createScreenPass, createTarget, fitTarget, type GL, type Target } from './gl';
import { createNebula } from './nebula';
import type { Quality } from './quality';
import { createRatioGate } from './ratio-gate';
import type { Torchlight } from './torchlight';

/** Everything that lives on the GPU, and so goes with a lost context. */
export interface Pipeline {
  /** That of the picture on the screen. */
  readonly shownQuality: () => Quality | undefined;
  /** Draws the nebula, then the world's marks with any darkness, then their bloom. */
  draw(world: World, quality: Quality): void;
}

let createTorchlight: ((gl: GL) => Torchlight) | undefined;

/** Only a café game has darkness, so the way to draw it is fetched with the café. */
export function lightTorchesWith(create: (gl: GL) => Torchlight): void {
  createTorchlight = create;
}

/** A turned scene is drawn as if the window stood upright, and only the last pass turns it. */
function uprightSize({ camera, width, height }: World): [number, number] {
  return camera.turned ? [height, width] : [width, height];
}

export function createPipeline(gl: GL): Pipeline {
  const batch = new Batch(gl);
  const afterglow = createAfterglow(gl);
  const bloom = createBloom(gl);
  const nebula = createNebula(gl);
  // Compiled now, since the device that comes to need it has no time to spare then.
  const backdrop = createScreenPass(gl, backdropFragment);
  const composite = createScreenPass(gl, compositeFragment, ['nebula', 'scene', 'bloom']);
  const scene = createTarget(gl);
  const mayDrawAt = createRatioGate(gl);
  /** Made on first use, so that other scenes never wait for its shaders. */
  let torchlight: Torchlight | undefined;
  let shown: Quality | undefined;
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  function draw(world: World, quality: Quality): void {
    const pixelRatio = Math.min(devicePixelRatio, quality.pixelRatio);
    if (!mayDrawAt(pixelRatio)) {
      world.moving = true;
      return;
    }
    shown = quality;
    const across = Math.max(1, Math.round(world.width * pixelRatio));
    const down = Math.max(1, Math.round(world.height * pixelRatio));
    if (gl.canvas.width !== across) gl.canvas.width = across;
    if (gl.canvas.height !== down) gl.canvas.height = down;

    batch.upload(world, pixelRatio * world.camera.zoom);
    const space = nebula(world, quality.nebulaScale);
    const needsScene = quality.bloom || world.camera.turned || world.darkness || world.afterglow;
    if (needsScene) drawThroughScene(world, quality, space, pixelRatio);
    else drawDirectly(world, space, pixelRatio);
  }

  /** Full-size passes are most of a weak GPU's work, and this has only one. */
  function drawDirectly(world: World, space: Target, pixelRatio: number): void {
    // It draws nothing here, and forgets its last exposure.
    afterglow(scene, world);
    gl.disable(gl.BLEND);
    backdrop(null, [space.texture]);
    drawMarks(world, pixelRatio);
  }

  function drawThroughScene(world: World, quality: Quality, space: Target, ratio: number): void {
    const [width, height] = uprightSize(world);
    fitTarget(gl, scene, width * ratio, height * ratio);
    bindFramebufferInfo(gl, scene);
    gl.clear(gl.COLOR_BUFFER_BIT);
    drawMarks(world, ratio);

    const picture = afterglow(scene, world);
    const glow = quality.bloom && bloom(picture, width, height, quality.bloom);
    gl.disable(gl.BLEND);
    composite(null, [space.texture, picture.texture, (glow ?? space).texture], {
      strength: glow ? world.bloom : 0,
      turned: Number(world.camera.turned),
    });
  }

  function drawMarks(world: World, pixelRatio: number): void {
    const { shake, camera, darkness } = world;
    const { zoom, frame } = camera;
    const [width, height] = uprightSize(world);
    const view: BatchView = {
      view: [width / zoom, height / zoom],
      offset: [(frame?.x ?? 0) / zoom + shake.x, (frame?.y ?? 0) / zoom + shake.y],
      pixelRatio: pixelRatio * zoom,
    };
    gl.enable(gl.BLEND);
    batch.draw(view, 0, darkness ? Layer.veil : LAYER_COUNT);
    // No shader compiles in a context that is lost, and the news of a loss comes a moment late.
    if (!darkness || gl.isContextLost()) return;
    if (!createTorchlight) throw new Error('darkness is drawn before its torchlight has come');
    (torchlight ??= createTorchlight(gl))(scene, darkness, view, camera.scroll);
    batch.draw(view, Layer.veil, LAYER_COUNT);
  }

  return { shownQuality: () => shown, draw };
}
