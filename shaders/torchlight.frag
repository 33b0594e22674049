#version 300 es
// The night, premultiplied, with holes where torches shine. Lengths are in tiles of the wall grid.
precision highp float;

uniform sampler2D walls;
uniform vec2 grid;
// Each torch's place and reach.
uniform vec3 torches[2];
uniform vec3 tints[2];
uniform vec3 night;
uniform float ambient;

in vec2 uv;
out vec4 color;

// Half a tile, so that no ray steps over a wall.
const float STRIDE = 0.5;
const float FLAME_RADIUS = 0.8;
const float HAZE = 0.26;

float wallAt(vec2 place) {
  return textureLod(walls, place / grid, 0.0).r;
}

float ray(vec2 from, vec2 to) {
  float span = distance(from, to);
  float light = 1.0;
  for (float gone = 0.0; gone < span && light > 0.0; gone += STRIDE)
    light -= smoothstep(0.45, 0.75, wallAt(mix(from, to, gone / span)));
  return max(light, 0.0);
}

// A wall is as bright as the ground before it, on the side that faces the torch.
vec2 groundAt(vec2 here, vec2 torch) {
  vec2 tile = floor(here) + 0.5;
  if (wallAt(tile) < 0.5) return here;
  vec2 towards = sign(torch - tile);
  vec2 level = vec2(tile.x + towards.x, here.y);
  vec2 upright = vec2(here.x, tile.y + towards.y);
  bool levelOpen = wallAt(level) < 0.5;
  return levelOpen == (wallAt(upright) < 0.5) ? tile + towards : levelOpen ? level : upright;
}

void main() {
  vec2 here = vec2(uv.x, 1.0 - uv.y) * grid;
  float lit = ambient;
  vec3 haze = vec3(0.0);
  for (int index = 0; index < 2; index++) {
    vec3 torch = torches[index];
    vec2 away = here - torch.xy;
    float span = length(away) + 0.001;
    if (span >= torch.z) continue;
    // Rays to five points across the flame give shadows their soft edges.
    vec2 across = vec2(-away.y, away.x) / span * FLAME_RADIUS;
    vec2 from = groundAt(here, torch.xy);
    float light = 0.0;
    for (float side = -1.0; side <= 1.0; side += 0.5) light += ray(from, torch.xy + across * side);
    float near = 1.0 - span / torch.z;
    light *= 0.2 * smoothstep(0.0, 0.5, near);
    lit += light;
    haze += tints[index] * light * near * HAZE;
  }
  float dark = max(1.0 - lit, 0.0);
  color = vec4(night * dark + haze, dark);
}
