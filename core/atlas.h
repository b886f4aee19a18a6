// A population drawn side by side, a tile for each genome, as one RGBA picture.
#pragma once

#include "core/target.h"

// A launch's second dimension, which counts tiles, ends at 65535.
enum { ATLAS_MOST_TILES = 32768 };

// The most pixels in a pass, and the most that even a slow GPU draws before a display's watchdog
// would stop it.
enum { ATLAS_MOST_PIXELS = 80 << 20, ATLAS_WATCHED_PIXELS = 16 << 20 };

// The children that are drawn together, a tile each.
typedef struct {
  int first, count;
} Pass;

typedef struct {
  int width, height; // Of a genome's picture.
  int pitch;         // From one tile to the next in a row; a whole number of strips.
  int columns, tiles;
} Atlas;

// Room for as many of `wanted` tiles as the limits allow, in equal passes. It is at least one tile,
// whatever the limits.
PORTABLE Atlas atlas_plan(int width, int height, int wanted, int longest_side, size_t most_pixels) {
  int pitch = divide_up(width, STRIP_WIDTH) * STRIP_WIDTH;
  int columns = max_int(1, longest_side / pitch), rows = max_int(1, longest_side / height);
  size_t affordable = most_pixels / ((size_t)pitch * (size_t)height);
  int most = clamp_int(affordable < ATLAS_MOST_TILES ? (int)affordable : (int)ATLAS_MOST_TILES, 1,
                       columns * rows);
  int tiles = divide_up(wanted, divide_up(wanted, most));
  Atlas atlas = {width, height, pitch, divide_up(tiles, divide_up(tiles, columns)), tiles};
  return atlas;
}

PORTABLE int atlas_width(Atlas atlas) { return atlas.columns * atlas.pitch; }
PORTABLE int atlas_rows(Atlas atlas, int tiles) { return divide_up(tiles, atlas.columns); }
PORTABLE int atlas_height(Atlas atlas, int tiles) {
  return atlas_rows(atlas, tiles) * atlas.height;
}

// The size of the rows that hold the first `tiles` tiles.
PORTABLE size_t atlas_bytes(Atlas atlas, int tiles) {
  return (size_t)atlas_width(atlas) * (size_t)atlas_height(atlas, tiles) * sizeof(Colour);
}

PORTABLE Point atlas_corner(Atlas atlas, int tile) {
  Point corner = {tile % atlas.columns * atlas.pitch, tile / atlas.columns * atlas.height};
  return corner;
}

// The place in the atlas of a pixel in a tile.
PORTABLE size_t atlas_offset(Atlas atlas, int tile, int x, int y) {
  Point corner = atlas_corner(atlas, tile);
  return (size_t)(corner.y + y) * (size_t)atlas_width(atlas) + (size_t)(corner.x + x);
}
