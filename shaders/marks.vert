#version 300 es
// Builds each quad from a data texture, which software renderers draw far faster than instances.

uniform highp sampler2D marks;
uniform vec2 view;
uniform vec2 offset;

out vec2 local;
// All four corners agree on the rest. Marking them flat is slow on Apple's GPUs, and can hang them.
out vec2 halfSize;
out vec4 paint;
// The shape's number, how additive it is, and its heat.
out vec3 style;
// A box's corner, stroke, fill and halo; or a sprite's place in the atlas.
out vec4 detail;

const int MARKS_PER_ROW = 128;
const int TEXELS_PER_MARK = 3;
const float BOX = 0.0;
const float HEXAGON = 4.0;
const float HALO_REACH = 3.0;

vec3 bytesOf(float whole) {
  return vec3((ivec3(whole) >> ivec3(16, 8, 0)) & 255);
}

void main() {
  int mark = gl_VertexID >> 2;
  ivec2 texel = ivec2((mark % MARKS_PER_ROW) * TEXELS_PER_MARK, mark / MARKS_PER_ROW);
  vec4 place = texelFetch(marks, texel, 0);
  // Colour, style, opacity and angle.
  vec4 dress = texelFetch(marks, texel + ivec2(1, 0), 0);
  detail = texelFetch(marks, texel + ivec2(2, 0), 0);
  paint = vec4(bytesOf(dress.x) / 255.0, min(dress.z, 1.0));
  style = bytesOf(dress.y) * vec3(1.0, 1.0 / 255.0, 1.0 / 255.0);
  halfSize = place.zw * 0.5;

  bool isTube = style.x == BOX || style.x == HEXAGON;
  float margin = isTube ? 1.0 + detail.y * 0.5 + detail.w * HALO_REACH : 0.0;
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
  local = corner * (halfSize + margin);

  float sine = sin(dress.w);
  float cosine = cos(dress.w);
  vec2 pixel = place.xy + offset + mat2(cosine, sine, -sine, cosine) * local;
  gl_Position = vec4((pixel / view * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
