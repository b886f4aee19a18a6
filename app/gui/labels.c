#include "app/gui/labels.h"

#include <stdio.h>

#include "app/gui/gestures.h"

// A tag in the box's top corner, at the left (0) or the right (1), if it fits.
static void tag(Box box, int side, Colour colour, const char *text) {
  int margin = ui_em(0.4), width = ui_text_width(FONT_SMALL, text) + 2 * margin;
  int left = side ? box.right - margin - width : box.left + margin, top = box.top + margin;
  if (box_width(box) < width + 2 * margin || box_height(box) < ui_em(2))
    return;
  ui_draw_box((Box){left, top, left + width, top + ui_em(1.3)}, (Colour){12, 12, 16, 190}, margin);
  ui_draw_text(FONT_SMALL, (Point){left + margin, top + ui_em(0.2)}, 0, colour, text);
}

static void show_wipe(Box seen, int x) {
  int y = (seen.top + seen.bottom) / 2, radius = ui_em(1), step = ui_em(0.3);
  ui_draw_line((Point[]){{x, seen.top}, {x, seen.bottom}}, 2, theme.text, ui_em(0.12));
  ui_draw_box(box_grow(box_of_point((Point){x, y}), radius), theme.text, radius);
  for (int way = -step; way <= step; way += 2 * step)
    ui_draw_line((Point[]){{x + way, y - step}, {x + 2 * way, y}, {x + way, y + step}}, 3,
                 theme.ground, ui_em(0.12));
}

void labels_show_comparison(const PictureStage *stage, const News *news, Framing target,
                            Framing shapes) {
  Box left = box_intersect(target.pane, target.place);
  Box right = box_intersect(shapes.pane, shapes.place);
  if (stage->view == VIEW_WIPE) {
    left.right = right.left = gestures_wipe_position(stage, shapes);
    show_wipe(left, left.right);
  }
  if (stage->view <= VIEW_WIPE)
    tag(left, 0, theme.text, "Target");
  char text[64];
  snprintf(text, sizeof text, "%s, %d shapes", stage->shows_working ? "Live" : "Best",
           (stage->shows_working ? &news->working : &news->best)->count);
  tag(right, stage->view == VIEW_WIPE, theme.text, text);
}

static Box tile_box(const Tiles *tiles, int tile, Box place) {
  int columns = tiles->columns, rows = divide_up(tiles->count, columns);
  int column = tile % columns, row = tile / columns;
  return (Box){place.left + box_width(place) * column / columns,
               place.top + box_height(place) * row / rows,
               place.left + box_width(place) * (column + 1) / columns,
               place.top + box_height(place) * (row + 1) / rows};
}

void labels_show_tiles(const Tiles *tiles, Framing framing) {
  double parent = fmax(1, (double)tiles->scores[0]);
  for (int tile = 0; tile < tiles->columns * divide_up(tiles->count, tiles->columns); tile++) {
    Box box = box_intersect(tile_box(tiles, tile, framing.place), framing.pane);
    if (box_is_empty(box))
      continue;
    if (tile >= tiles->count) {
      ui_draw_box(box, theme.ground, 0);
      continue;
    }
    ui_draw_line((Point[]){{box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}},
                 3, theme.ground, ui_em(0.25));
    char text[32] = "Parent";
    double change = 100 * ((double)tiles->scores[tile] - (double)tiles->scores[0]) / parent;
    if (tile > 0)
      snprintf(text, sizeof text, "%+.2f%%", change);
    tag(box, 0, change < 0 ? theme.accent : theme.text, text);
  }
}

static const char *caption_of(const PictureStage *stage) {
  if (stage->tool == TOOL_BRUSH)
    return "Paint where detail matters. The right button pans.";
  if (stage->tool == TOOL_ERASER)
    return "Rub out what you painted. The right button pans.";
  if (stage->view == VIEW_ERROR)
    return "Black matches the target; pale yellow is 64 levels off, or more.";
  return stage->view == VIEW_WIPE ? "Drag the handle to wipe. Scroll to zoom."
                                  : "Scroll to zoom, drag to pan, double-click to fit.";
}

void labels_show_caption(const PictureStage *stage, const News *news, Box box) {
  char text[200];
  const Tiles *tiles = &news->tiles;
  if (stage->view == VIEW_POPULATION)
    snprintf(text, sizeof text, "%d of %d children%s. Lit: what changed, with its cost in error.",
             tiles->count - 1, tiles->population - 1,
             tiles->are_staged ? ", from a staged sample step" : "");
  else
    snprintf(text, sizeof text, "%s", caption_of(stage));
  ui_draw_text(FONT_SMALL, (Point){(box.left + box.right) / 2, box.bottom + ui_em(0.6)}, 0.5F,
               theme.faint, text);
}
