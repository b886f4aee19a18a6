#include "app/gui/stage.h"

#include "app/gui/gestures.h"
#include "app/gui/labels.h"

// The one or two panes of a view. The shapes are in the last.
typedef struct {
  Framing target, shapes;
} Panes;

bool stage_create(PictureStage *stage, Error *error) {
  *stage = (PictureStage){.brush_size = 12, .wipe = 0.5};
  stage_fit(stage);
  return gl_preview_create(&stage->preview, error);
}

void stage_destroy(PictureStage *stage) {
  gl_preview_destroy(&stage->preview);
  picture_destroy(&stage->painted);
}

static bool differs(const Genome *fresh, const Genome *old) {
  return fresh->shapes &&
         (!old->shapes || fresh->count != old->count || fresh->width != old->width ||
          !colours_are_equal(fresh->background, old->background) ||
          memcmp(fresh->shapes, old->shapes, (size_t)fresh->count * sizeof(Shape)) != 0);
}

void stage_take_news(PictureStage *stage, const News *fresh, const News *old) {
  if (stage->shows_working ? differs(&fresh->working, &old->working)
                           : differs(&fresh->best, &old->best))
    stage->drawn = (Framing){0};
  if (fresh->photo.pixels) {
    gl_preview_upload(&stage->photo, &fresh->photo);
    stage_fit(stage);
  }
  if (fresh->picture.pixels)
    gl_preview_upload(&stage->picture, &fresh->picture);
  if (fresh->tiles.sheet.pixels)
    gl_preview_upload(&stage->sheet, &fresh->tiles.sheet);
}

void stage_take_weights(PictureStage *stage, Picture *weights) {
  if (!weights->pixels)
    return;
  picture_destroy(&stage->painted);
  stage->painted = *weights;
  *weights = (Picture){0};
  gl_preview_upload(&stage->weights, &stage->painted);
}

void stage_zoom(PictureStage *stage, double factor) { stage->zoom = fmax(1, stage->zoom * factor); }

void stage_fit(PictureStage *stage) {
  stage->zoom = 1;
  stage->centre = (Share){0.5, 0.5};
}

static double fitting_scale(Box pane, Size size) {
  return fmin((double)box_width(pane) / size.width, (double)box_height(pane) / size.height);
}

// Keeps a picture that overhangs from leaving a gap, and centres one that does not.
static double keep_in_view(double centre, double seen_share) {
  return seen_share >= 1 ? 0.5 : fmax(seen_share / 2, fmin(1 - seen_share / 2, centre));
}

static Framing frame(PictureStage *stage, Box pane, Size size) {
  double fitting = fitting_scale(pane, size);
  stage->zoom = fmin(stage->zoom, (stage->preview.longest_side - 1) /
                                      (fitting * max_int(size.width, size.height)));
  int width = max_int(1, (int)lround(size.width * fitting * stage->zoom));
  int height = max_int(1, (int)lround(size.height * fitting * stage->zoom));
  stage->centre = (Share){keep_in_view(stage->centre.x, (double)box_width(pane) / width),
                          keep_in_view(stage->centre.y, (double)box_height(pane) / height)};
  int left = pane.left + (int)lround(box_width(pane) / 2.0 - stage->centre.x * width);
  int top = pane.top + (int)lround(box_height(pane) / 2.0 - stage->centre.y * height);
  return (Framing){pane, {left, top, left + width, top + height}};
}

// Beside or above each other, whichever shows them larger.
static Panes split(PictureStage *stage, Box box, Size size) {
  int gap = ui_em(0.6), width = (box_width(box) - gap) / 2, height = (box_height(box) - gap) / 2;
  Box left = {box.left, box.top, box.left + width, box.bottom};
  Box top = {box.left, box.top, box.right, box.top + height};
  Box right = {box.right - width, box.top, box.right, box.bottom};
  Box bottom = {box.left, box.bottom - height, box.right, box.bottom};
  bool is_wide = fitting_scale(left, size) >= fitting_scale(top, size);
  return (Panes){frame(stage, is_wide ? left : top, size),
                 frame(stage, is_wide ? right : bottom, size)};
}

static Panes arrange(PictureStage *stage, const News *news, Box box) {
  const Picture *shown = stage->view == VIEW_POPULATION ? &news->tiles.sheet : &news->photo;
  Size size = {shown->width, shown->height};
  if (stage->view == VIEW_SIDE_BY_SIDE)
    return split(stage, box, size);
  Framing whole = frame(stage, box, size);
  return (Panes){whole, whole};
}

static void rasterize(PictureStage *stage, const News *news, Framing framing) {
  if (memcmp(&stage->drawn, &framing, sizeof framing) == 0)
    return;
  gl_preview_draw(&stage->preview, stage->shows_working ? &news->working : &news->best, framing,
                  stage->view == VIEW_OUTLINES);
  stage->drawn = framing;
}

static void show_comparison(PictureStage *stage, const News *news, Panes panes, Box window) {
  GLuint tint = stage->tool == TOOL_HAND ? 0 : stage->weights;
  bool is_paired = stage->view == VIEW_SIDE_BY_SIDE, has_photo = stage->view <= VIEW_WIPE;
  Box photo_part = window, shapes_part = window;
  if (stage->view == VIEW_WIPE)
    photo_part.right = shapes_part.left = gestures_wipe_position(stage, panes.shapes);
  rasterize(stage, news, panes.shapes);
  Layer shapes = {stage->view == VIEW_ERROR ? LAYER_ERROR : LAYER_SHAPES, stage->picture,
                  is_paired ? 0 : tint};
  gl_preview_show(&stage->preview, shapes, panes.shapes, shapes_part, window.bottom);
  if (has_photo)
    gl_preview_show(&stage->preview, (Layer){LAYER_PICTURE, stage->photo, tint}, panes.target,
                    photo_part, window.bottom);
  labels_show_comparison(stage, news, panes.target, panes.shapes);
}

bool stage_show(PictureStage *stage, const News *news, Box box, Box window) {
  Box inner = box_grow(box, -ui_em(0.9));
  inner.bottom -= ui_em(1.2);
  if (box_is_empty(box_grow(inner, -ui_em(1))) ||
      (stage->view == VIEW_POPULATION && !news->tiles.sheet.pixels))
    return false;
  ui_begin_panel("stage", box, (Colour){0});
  Pointer pointer = ui_surface(inner);
  Panes panes = arrange(stage, news, inner);
  bool is_on_target = box_meets(panes.target.pane, box_grow(box_of_point(pointer.at), 1));
  bool has_painted = gestures_follow(stage, pointer, is_on_target ? panes.target : panes.shapes);
  panes = arrange(stage, news, inner);
  if (stage->view == VIEW_POPULATION) {
    gl_preview_show(&stage->preview, (Layer){LAYER_PICTURE, stage->sheet, 0}, panes.shapes, window,
                    window.bottom);
    labels_show_tiles(&news->tiles, panes.shapes);
  } else {
    show_comparison(stage, news, panes, window);
  }
  labels_show_caption(stage, news, inner);
  ui_end();
  return has_painted;
}
