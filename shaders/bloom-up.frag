#version 300 es
// Blurs a small level of the bloom into the next larger one.
precision mediump float;

uniform sampler2D source;

in highp vec2 uv;
out vec4 color;

// How far the blur reaches, in the larger level's pixels.
const highp float BLUR = 1.4;
// How much of the larger level gives way to the wider glow.
const float SPREAD = 0.7;

void main() {
  highp vec2 reach = fwidth(uv) * BLUR;
  highp vec2 across = vec2(reach.x, -reach.y);
  vec3 sum = texture(source, uv + reach).rgb + texture(source, uv - reach).rgb;
  sum += texture(source, uv + across).rgb + texture(source, uv - across).rgb;
  color = vec4(sum * 0.25, 1.0) * SPREAD;
}
