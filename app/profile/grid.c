#include "app/profile/grid.h"

#include "core/portable.h"

Grid grid_with(int columns, const char *const *headings) {
  Grid grid = {.columns = columns};
  for (int column = 0; column < columns; column++)
    GRID_ADD(&grid, "%s", headings[column]);
  return grid;
}

// In characters, for UTF-8.
static int text_width(const char *text) {
  int width = 0;
  for (; *text; text++)
    width += (*text & 0xc0) != 0x80;
  return width;
}

void grid_print(FILE *stream, Grid grid, int words) {
  int widths[GRID_MOST_COLUMNS] = {0};
  for (int cell = 0; cell < grid.cells.count; cell++)
    widths[cell % grid.columns] =
        max_int(widths[cell % grid.columns], text_width(grid.cells.paths[cell]));
  fputc('\n', stream);
  for (int cell = 0; cell < grid.cells.count; cell++) {
    const char *text = grid.cells.paths[cell];
    int column = cell % grid.columns, gap = widths[column] - text_width(text);
    bool is_last = column == grid.columns - 1;
    fprintf(stream, "%*s%s%*s", column < words ? 0 : gap, "", text,
            is_last ? 0 : 2 + (column < words ? gap : 0), "");
    if (is_last)
      fputc('\n', stream);
  }
  paths_destroy(&grid.cells);
}
