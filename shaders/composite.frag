#version 300 es
// The one full-size pass: the scene over the nebula, and the bloom over both.
precision mediump float;

uniform sampler2D nebula;
uniform sampler2D scene;
uniform sampler2D bloom;
uniform float strength;
// 1 for a quarter turn clockwise.
uniform float turned;

in highp vec2 uv;
out vec4 color;

const float BLOOM_STRENGTH = 1.3;

void main() {
  vec3 space = texture(nebula, uv).rgb;
  highp vec2 at = mix(uv, vec2(1.0 - uv.y, uv.x), turned);
  vec4 front = texture(scene, at);
  vec3 picture = front.rgb + space * space * (1.0 - front.a);
  // A screen blend, so that glow never burns out the colour of what glows.
  picture += texture(bloom, at).rgb * BLOOM_STRENGTH * strength * max(1.0 - picture, 0.0);
  // A little noise hides the bands in dark gradients.
  highp float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
  color = vec4(picture + (grain - 0.5) / 255.0, 1.0);
}
