#version 300 es
// The nebula alone, for marks that are drawn straight onto the canvas.
precision mediump float;

uniform sampler2D source;

in highp vec2 uv;
out vec4 color;

void main() {
  vec3 space = texture(source, uv).rgb;
  color = vec4(space * space, 1.0);
}
