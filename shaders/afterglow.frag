#version 300 es
// Moves the exposure a share of the way towards the scene.
precision highp float;

uniform sampler2D scene;
uniform sampler2D exposure;
uniform float share;

in vec2 uv;
out vec4 color;

// Eight bits would round a smaller move away, and leave a ghost that never fades.
const float LEAST_MOVE = 1.0 / 255.0;

void main() {
  vec4 before = texture(exposure, uv);
  vec4 gap = texture(scene, uv) - before;
  vec4 reach = max(abs(gap) * share, LEAST_MOVE);
  color = before + clamp(gap, -reach, reach);
}
