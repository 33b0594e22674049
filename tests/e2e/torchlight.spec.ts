import { expect, test } from '@playwright/test';
import { build } from 'vite';

const HARNESS = 'virtual:torchlight';
/** The real renderer, with nothing else of the app. */
const EXPORTS = `
  import { lightTorchesWith } from '/src/render/pipeline';
  import { createTorchlight } from '/src/render/torchlight';
  lightTorchesWith(createTorchlight);
  export { createLook, Layer } from '/src/core/draw-list';
  export { createGameWorld } from '/src/engine/world';
  export { QUALITIES } from '/src/render/quality';
  export { RenderSystem } from '/src/render/render-system';
  export { createRenderer } from '/src/render/renderer';`;

async function bundleRenderer() {
  const harness = {
    name: HARNESS,
    resolveId: (id) => (id.endsWith(HARNESS) ? HARNESS : null),
    load: (id) => (id === HARNESS ? EXPORTS : null),
  };
  const result = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [harness],
    build: { write: false, lib: { entry: HARNESS, formats: ['iife'], name: 'harness' } },
  });
  return [result].flat()[0].output[0].code;
}

/**
 * A grey floor of 30 by 30 tiles, seen through a camera that is shifted, zoomed and scrolled. A wall
 * runs down column 15 from the top to row 12, and a torch stands at (8, 12). Returns the green of
 * the picture at every half tile, before and after a loss of the context.
 */
async function photograph() {
  const { createGameWorld, createLook, createRenderer, Layer, QUALITIES, RenderSystem } = harness;
  const canvas = document.createElement('canvas');
  let onChange = () => {};
  const renderer = createRenderer(canvas, () => onChange());
  const gl = canvas.getContext('webgl2');
  const tiles = new Uint8Array(900).map((_, at) => (at % 30 === 15 && at < 360 ? 255 : 0));
  const world = Object.assign(createGameWorld(1), { width: 340, height: 380 });
  world.camera.frame = { x: 30, y: 20, width: 300, height: 300 };
  world.camera.zoom = 2;
  Object.assign(world.camera.scroll, { x: 100, y: 200 });
  world.darkness = {
    walls: { columns: 30, rows: 30, tiles },
    origin: { x: 100, y: 200 },
    tileSize: 5,
    color: 0,
    ambient: 0,
    torches: [{ x: 140, y: 260, reach: 250, color: 0 }],
  };
  world.drawList.add(createLook({ layer: Layer.floor, color: 0x646464 }), 175, 275, 150);
  const glare = createLook({ layer: Layer.effects, shape: 'light', additive: 1, heat: 1 });
  world.drawList.add(glare, 210, 225, 20);

  let draws = 0;
  for (const name of ['drawArrays', 'drawElements']) {
    const draw = gl[name].bind(gl);
    gl[name] = (...given) => void (draws++, draw(...given));
  }
  world.drawList.add(createLook({ layer: Layer.front, color: 0x646464 }), 240, 210, 10);

  function shoot() {
    RenderSystem(world, renderer, QUALITIES.high);
    const { width, height } = canvas;
    const pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const greenAt = (x, y) => pixels[((height - 21 - y * 5) * width + 30 + x * 5) * 4 + 1];
    return Array.from({ length: 60 }, (_, x) =>
      Array.from({ length: 60 }, (_, y) => greenAt(x, y)),
    );
  }

  const before = shoot();
  const drawsInFrame = draws;
  const loser = gl.getExtension('WEBGL_lose_context');
  for (const act of [() => loser.loseContext(), () => loser.restoreContext()]) {
    await new Promise((resolve) => {
      onChange = () => setTimeout(resolve);
      act();
    });
  }
  return { before, after: shoot(), drawsInFrame };
}

test.use({ deviceScaleFactor: 1 });

test('torchlight is stopped by walls, has soft edges, and outlives its context', async ({
  page,
}) => {
  await page.addScriptTag({ content: await bundleRenderer() });
  const { before, after, drawsInFrame } = await page.evaluate(photograph);
  const at = (column, row) => before[column * 2][row * 2];
  const [dark, lit] = [6, 90];

  expect(at(14, 6), 'before the wall').toBeGreaterThan(lit);
  expect(at(15.5, 6), 'on the wall').toBeGreaterThan(lit);
  expect(at(16.5, 6), 'behind the wall').toBeLessThan(dark);
  expect(at(22, 5), 'a bright light in the shadow').toBeLessThan(dark);
  expect(at(22, 19), 'as far off, with no wall between').toBeGreaterThan(lit);
  expect(at(28, 2), 'the front layer').toBeGreaterThan(lit);

  const halfLit = (column) =>
    before[column * 2].slice(14, 40).filter((green) => green > dark && green < lit).length;
  expect(halfLit(28), 'half tiles of penumbra').toBeGreaterThanOrEqual(4);
  expect(halfLit(28), 'it widens away from the wall').toBeGreaterThan(halfLit(17));
  expect(drawsInFrame).toBeLessThanOrEqual(16);
  expect(after).toEqual(before);
});
