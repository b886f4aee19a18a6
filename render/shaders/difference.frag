// Sums the weighted, squared differences in a block of a tile. 8 x 8 of them fit 32 bits.
uniform sampler2D source, target, weights;
uniform bool weighted;
uniform int block;
uniform ivec2 source_size, source_pitch, result_size; // Of one tile.
out uvec2 sum;

void main() {
  ivec2 tile = ivec2(gl_FragCoord.xy) / result_size;
  ivec2 first = (ivec2(gl_FragCoord.xy) - tile * result_size) * block;
  ivec2 end = min(first + block, source_size);
  uint total = 0u;
  for (int y = first.y; y < end.y; y++)
    for (int x = first.x; x < end.x; x++) {
      ivec2 pixel = ivec2(x, y);
      vec4 drawn = texelFetch(source, tile * source_pitch + pixel, 0);
      vec4 difference = round(255.0 * (drawn - texelFetch(target, pixel, 0)));
      uint weight = weighted ? uint(round(255.0 * texelFetch(weights, pixel, 0).r)) : 1u;
      total += weight * uint(dot(difference, difference));
    }
  sum = uvec2(total, 0u);
}
