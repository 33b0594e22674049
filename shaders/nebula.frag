#version 300 es
precision highp float;

uniform vec2 span;
uniform float time;
uniform vec3 tint;
uniform float glow;
uniform vec3 gases[3];

in vec2 uv;
out vec4 color;

const vec3 SPACE = vec3(0.022, 0.014, 0.085);

float lattice(vec2 corner) {
  vec2 folded = fract(corner * vec2(0.3719, 0.5813)) * 61.0;
  return fract(folded.x * folded.y * (folded.x + folded.y) * 0.0173);
}

float noise(vec2 point) {
  vec2 corner = floor(point);
  vec2 blend = smoothstep(0.0, 1.0, point - corner);
  float top = mix(lattice(corner), lattice(corner + vec2(1.0, 0.0)), blend.x);
  float bottom = mix(lattice(corner + vec2(0.0, 1.0)), lattice(corner + 1.0), blend.x);
  return mix(top, bottom, blend.y);
}

float clouds(vec2 point) {
  // Turning each octave hides the square lattice.
  const mat2 FINER = mat2(1.7, 1.2, -1.2, 1.7);
  float sum = 0.0;
  float weight = 0.53;
  for (int octave = 0; octave < 4; octave++) {
    sum += weight * noise(point);
    point = FINER * point + 7.3;
    weight *= 0.5;
  }
  return sum;
}

float pool(vec2 centre, float tightness) {
  vec2 away = uv - centre;
  return exp(-tightness * dot(away, away));
}

void main() {
  vec2 point = (uv - 0.5) * span * 4.6 + 20.0;
  vec2 swirl = vec2(noise(point + time * 0.035), noise(point.yx - time * 0.028));
  float gas = clouds(point + swirl * 0.8 + vec2(0.0, time * 0.015));
  float body = 0.1 + 0.95 * smoothstep(0.25, 0.85, gas);
  float filaments = pow(1.0 - abs(gas * 2.0 - 1.0), 14.0) * 0.2 * swirl.x;

  vec3 light = gases[0] * pool(vec2(0.1, 0.9), 3.2);
  light += gases[1] * pool(vec2(1.02, 0.3), 4.6);
  light += gases[2] * pool(vec2(-0.02, 0.06), 4.4);
  light += tint * glow * 0.2 * pool(vec2(0.5, 0.46), 5.0);

  // Stored as a square root, which gives the dark tones more of the eight bits.
  color = vec4(sqrt(SPACE + light * (body + filaments * 2.0)), 1.0);
}
