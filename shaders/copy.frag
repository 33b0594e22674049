#version 300 es
precision mediump float;

uniform sampler2D source;

in highp vec2 uv;
out vec4 color;

void main() {
  color = texture(source, uv);
}
