#version 300 es
// Colours are premultiplied, so one blend mode both covers and adds light.
precision highp float;

uniform sampler2D atlas;
uniform float pixelRatio;

in vec2 local;
in vec2 halfSize;
in vec4 paint;
in vec3 style;
in vec4 detail;
out vec4 color;

const float BOX = 0.0;
const float LIGHT = 1.0;
const float SPRITE = 2.0;
const float HEXAGON = 4.0;
const float HALO_REACH = 3.0;

// Smooths an edge over one device pixel, which is cheaper than multisampling.
float inside(float depth) {
  return clamp(depth * pixelRatio + 0.5, 0.0, 1.0);
}

// How far outside the outline this pixel lies.
float boxEdge(float corner) {
  float radius = min(corner, min(halfSize.x, halfSize.y));
  vec2 beyond = abs(local) - halfSize + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float hexagonEdge(float radius) {
  // Turned so that the nearest side is the upright one on the right.
  vec2 at = abs(local);
  vec2 turned = abs(mat2(0.5, -0.866, 0.866, 0.5) * at);
  if (turned.x > at.x) at = turned;
  vec2 beyond = at - (halfSize.x - radius) * vec2(1.0, 0.577);
  return (beyond.y > 0.0 ? length(beyond) : beyond.x) - radius;
}

vec4 neon(float edge, float stroke, float fill, float halo, float heat) {
  float away = abs(edge);

  float tube = inside(stroke * 0.5 - away) * min(stroke * pixelRatio, 1.0);
  float core = heat * inside(stroke * 0.22 - away);
  float fade = max(0.0, 1.0 - away / (halo * HALO_REACH + 0.001));

  vec4 body = vec4(paint.rgb, 1.0) * fill * inside(-edge);
  body.rgb += paint.rgb * fade * fade * fade * 0.42;
  return mix(body, vec4(mix(paint.rgb, vec3(1.0), core), 1.0), tube);
}

vec4 light(float heat) {
  float near = max(0.0, 1.0 - length(local / halfSize));
  float strength = near * near;
  return vec4(mix(paint.rgb, vec3(1.0), heat * near) * strength, strength);
}

vec4 sprite(float heat) {
  vec4 texel = textureLod(atlas, mix(detail.xy, detail.zw, local / halfSize * 0.5 + 0.5), 0.0);
  return vec4(mix(texel.rgb * paint.rgb, vec3(texel.a), heat), texel.a);
}

void main() {
  // Interpolation may leave a whole number a little off.
  float shape = round(style.x);
  if (shape == BOX || shape == HEXAGON) {
    float edge = shape == BOX ? boxEdge(detail.x) : hexagonEdge(detail.x);
    color = neon(edge, detail.y, detail.z, detail.w, style.z);
  } else if (shape == LIGHT) color = light(style.z);
  else if (shape == SPRITE) color = sprite(style.z);
  else color = vec4(paint.rgb, 1.0) * (local.y / halfSize.y * 0.5 + 0.5);
  color *= paint.a;
  color.a *= 1.0 - style.y;
}
