// Places a genome's vertex in its tile, and clips to the tile. Lengths are in grid steps.
layout(location = 0) in vec2 point;
layout(location = 1) in vec4 colour;
uniform int tile_vertices, columns;
uniform ivec2 canvas, pitch, atlas;
flat out vec4 premultiplied;

void main() {
  int tile = gl_VertexID / tile_vertices;
  // Rounded to the rasterizer's own fineness, a vertex has the same place in every tile.
  vec2 place = vec2(ivec2(tile % columns, tile / columns) * pitch) + round(point * 64.0) / 64.0;
  gl_Position = vec4((2.0 * place - vec2(atlas)) / vec2(atlas), 0, 1);
  gl_ClipDistance[0] = point.x;
  gl_ClipDistance[1] = point.y;
  gl_ClipDistance[2] = float(canvas.x) - point.x;
  gl_ClipDistance[3] = float(canvas.y) - point.y;
  premultiplied = vec4(colour.rgb * colour.a, colour.a);
}
