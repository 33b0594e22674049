#version 300 es
// Shrinks the picture with a blur. The first pass also keeps only what is bright.
precision mediump float;

uniform sampler2D source;
// How far the blur reaches, in the smaller picture's pixels.
uniform highp float blur;
uniform float threshold;

in highp vec2 uv;
out vec4 color;

vec3 bright(highp vec2 place) {
  vec3 light = texture(source, place).rgb;
  // By the strongest channel, so that a blue tube glows as much as a yellow one.
  float peak = max(light.r, max(light.g, light.b));
  return light * clamp((peak - threshold) * 2.5 + 1.0, 0.0, 1.0);
}

void main() {
  highp vec2 reach = fwidth(uv) * blur;
  highp vec2 across = vec2(reach.x, -reach.y);
  vec3 sum = bright(uv + reach) + bright(uv - reach) + bright(uv + across) + bright(uv - across);
  color = vec4(sum * 0.25, 1.0);
}
