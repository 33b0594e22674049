#version 300 es
// Blurs each mipmap of the bright light, and mixes them into one glow.
precision mediump float;

uniform sampler2D source;
uniform float levels;

in highp vec2 uv;
out vec4 color;

// How far the blur reaches, in a level's own pixels.
const highp float BLUR = 0.6;
// How much of a level gives way to the wider glow.
const float SPREAD = 0.74;

vec3 blurred(float level) {
  highp vec2 reach = exp2(level) * BLUR / vec2(textureSize(source, 0));
  highp vec2 across = vec2(reach.x, -reach.y);
  vec3 sum = textureLod(source, uv + reach, level).rgb + textureLod(source, uv - reach, level).rgb;
  sum += textureLod(source, uv + across, level).rgb + textureLod(source, uv - across, level).rgb;
  return sum * 0.25;
}

void main() {
  vec3 glow = blurred(levels);
  for (float level = levels - 1.0; level > 0.0; level--) glow = mix(blurred(level), glow, SPREAD);
  color = vec4(mix(textureLod(source, uv, 0.0).rgb, glow, SPREAD), 1.0);
}
