#include "core/cpu/canvas.h"

Canvas canvas_in(Box box, int channels, Buffer *under, Buffer *above) {
  size_t rows = box_strip_rows(box);
  return (Canvas){box, buffer_reserve(under, rows * (size_t)channels, sizeof(Lanes)),
                  buffer_reserve(above, rows * ((size_t)channels + 1), sizeof(Lanes))};
}

static void copy_into(Buffer *to, const Buffer *from, size_t count, size_t size) {
  memcpy(buffer_reserve(to, count, size), from->data, count * size);
}

void coverage_copy(Coverage *to, const Coverage *from) {
  to->first_strip = from->first_strip;
  to->strips = from->strips;
  to->rows = from->rows;
  copy_into(&to->stretches, &from->stretches, (size_t)from->strips, sizeof(Stretch));
  copy_into(&to->shares, &from->shares, from->rows, sizeof(Lanes));
}

void coverage_destroy(Coverage *coverage) {
  buffer_release(&coverage->stretches);
  buffer_release(&coverage->shares);
  *coverage = (Coverage){0};
}
