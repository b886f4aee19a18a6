// Adds up a block of a tile's sums, each a low and a high word.
uniform usampler2D source;
uniform int block;
uniform ivec2 source_size, source_pitch, result_size; // Of one tile.
out uvec2 sum;

void main() {
  ivec2 tile = ivec2(gl_FragCoord.xy) / result_size;
  ivec2 first = (ivec2(gl_FragCoord.xy) - tile * result_size) * block;
  ivec2 end = min(first + block, source_size);
  sum = uvec2(0u);
  for (int y = first.y; y < end.y; y++)
    for (int x = first.x; x < end.x; x++) {
      uvec2 part = texelFetch(source, tile * source_pitch + ivec2(x, y), 0).xy;
      sum += part;
      sum.y += uint(sum.x < part.x);
    }
}
