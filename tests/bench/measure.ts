export function report(figure, measured, target, met) {
  console.log(`\n${met ? 'met   ' : 'MISSED'}  ${figure}: ${measured} (target ${target})`);
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

export const median = (values) => percentile(values, 0.5);

/** Run before the page loads: counts draw calls, and the frames that end on the canvas. */
export function countDrawing() {
  const drawn = (window.drawn = { calls: 0, frames: 0 });
  const gl = WebGL2RenderingContext.prototype;
  const native = Object.getOwnPropertyDescriptors(gl);
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    gl[name] = function (...args) {
      drawn.calls++;
      native[name].value.apply(this, args);
    };
  }
  gl.bindFramebuffer = function (target, framebuffer) {
    if (framebuffer === null) {
      drawn.frames++;
      drawn.firstAt ??= performance.now();
    }
    native.bindFramebuffer.value.call(this, target, framebuffer);
  };
}

/** Calls `use` in the page on every live object that has the given prototype. */
export async function withLiveObjects(devtools, prototype, use) {
  await devtools.send('HeapProfiler.collectGarbage');
  const objectGroup = 'census';
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: prototype,
    objectGroup,
  });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId,
    objectGroup,
  });
  const call = {
    objectId: objects.objectId,
    functionDeclaration: `function () { return (${use})(this); }`,
    returnByValue: true,
  };
  const answer = await devtools.send('Runtime.callFunctionOn', call);
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return answer.result.value;
}

/** Finds the app's ECS world in the heap, as `window.stage`: the product has no back door. */
export function exposeStage(devtools) {
  return withLiveObjects(devtools, 'Object.prototype', (objects) => {
    window.stage = objects.find(
      (it) => Object.hasOwn(it, 'drawList') && Object.hasOwn(it, 'chainSpeed'),
    );
  });
}
