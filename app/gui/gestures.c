#include "app/gui/gestures.h"

#include "app/input/weights.h"

static const double ZOOM_PER_NOTCH = 1.25;
// In radii. Closer dabs would only cost time, and wider ones would scallop a stroke's rim.
static const double DAB_SPACING = 0.2;

static Share share_at(Box box, Point point) {
  return (Share){(double)(point.x - box.left) / box_width(box),
                 (double)(point.y - box.top) / box_height(box)};
}

// What is under the pointer stays there.
static void zoom_about(PictureStage *stage, Share pivot, double factor) {
  double old = stage->zoom;
  stage_zoom(stage, factor);
  stage->centre.x = pivot.x + (stage->centre.x - pivot.x) * old / stage->zoom;
  stage->centre.y = pivot.y + (stage->centre.y - pivot.y) * old / stage->zoom;
}

static void pan(PictureStage *stage, Point moved, Box place) {
  stage->centre.x -= (double)moved.x / box_width(place);
  stage->centre.y -= (double)moved.y / box_height(place);
}

int gestures_wipe_position(const PictureStage *stage, Framing framing) {
  Box seen = box_intersect(framing.pane, framing.place);
  return seen.left + (int)lround(stage->wipe * box_width(seen));
}

// Until there is something to pan, a drag from anywhere slides the wipe.
static void drag(PictureStage *stage, Pointer pointer, Framing framing) {
  bool is_near = fabs((double)pointer.at.x - gestures_wipe_position(stage, framing)) < ui_em(1.5);
  if (pointer.is_pressed)
    stage->is_wiping = stage->view == VIEW_WIPE && (is_near || stage->zoom == 1);
  if (stage->is_wiping)
    stage->wipe =
        fmax(0, fmin(1, share_at(box_intersect(framing.pane, framing.place), pointer.at).x));
  else if (!pointer.is_pressed)
    pan(stage, pointer.moved, framing.place);
}

// In shares of the picture's long side, so that it keeps its size on the screen.
static double brush_radius(const PictureStage *stage) {
  return stage->brush_size / 200.0 / stage->zoom;
}

static void paint(PictureStage *stage, Share to) {
  Share from = stage->last_dab;
  double radius = brush_radius(stage), distance = hypot(to.x - from.x, to.y - from.y);
  int dabs = 1 + (int)(distance / (DAB_SPACING * radius));
  for (int dab = 1; dab <= dabs; dab++) {
    double along = (double)dab / dabs;
    Focus focus = {from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along, radius};
    weights_paint(&stage->painted, focus, stage->tool == TOOL_ERASER);
  }
  stage->last_dab = to;
  gl_preview_upload(&stage->weights, &stage->painted);
}

static void wield_brush(PictureStage *stage, Pointer pointer, Box place) {
  int radius = (int)(brush_radius(stage) * max_int(box_width(place), box_height(place)));
  ui_draw_ring(pointer.at, radius, (Colour){0, 0, 0, 140}, ui_em(0.22));
  ui_draw_ring(pointer.at, radius, theme.text, ui_em(0.08));
  Share at = share_at(place, pointer.at);
  // A stroke that crosses to the other pane starts afresh there.
  bool has_jumped =
      fabs(at.x - stage->last_dab.x) * box_width(place) >
          fabs((double)pointer.moved.x) + ui_em(1) ||
      fabs(at.y - stage->last_dab.y) * box_height(place) > fabs((double)pointer.moved.y) + ui_em(1);
  if (!stage->is_painting || has_jumped)
    stage->last_dab = at;
  if (pointer.is_down)
    paint(stage, at);
}

bool gestures_follow(PictureStage *stage, Pointer pointer, Framing framing) {
  bool has_brush = stage->tool != TOOL_HAND && stage->view != VIEW_POPULATION;
  bool was_painting = stage->is_painting;
  if (pointer.wheel != 0)
    zoom_about(stage, share_at(framing.place, pointer.at), pow(ZOOM_PER_NOTCH, pointer.wheel));
  if (pointer.is_other_down && !pointer.is_pressed)
    pan(stage, pointer.moved, framing.place);
  if (has_brush && (pointer.is_over || pointer.is_down))
    wield_brush(stage, pointer, framing.place);
  else if (pointer.is_double_clicked)
    stage_fit(stage);
  else if (pointer.is_down)
    drag(stage, pointer, framing);
  stage->is_painting = has_brush && pointer.is_down;
  return was_painting && !stage->is_painting;
}
