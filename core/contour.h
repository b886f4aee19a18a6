// Any shape as a simple polygon that runs clockwise. Coverage, tallies and GL's triangles all come
// from this.
//
// A figure's corners run along one side, from its back to its front, and return along the other.
// So corners `index` and `count - 1 - index` face each other.
#pragma once

#include "core/figure.h"

// Keeps a circle as wide as the largest output within a pixel of round.
enum { MAX_CORNERS = 256 };

// How finely a figure is flattened.
typedef struct {
  int count;
  int cap; // The corners on each side that round off each end of a stroke.
} Facets;

// Borrows its shape.
typedef struct {
  const Shape *shape;
  Form form;
  Facets facets;
  Frame frame;
  Spine spine;
  Box bounds;
} Contour;

// The edges that keep half a circle within a tolerance.
PORTABLE int facets_of_arc(float radius, float tolerance) {
  return (int)(HALF_TURN * sqrtf(radius / (8 * tolerance))) + 1;
}

// No edge strays further than `tolerance`, in grid steps, unless that takes over `most` corners.
PORTABLE Facets shape_facets(const Shape *shape, float tolerance, int most) {
  Form form = shape_form(shape);
  Facets facets = {form == FORM_BOX ? 4 : shape->count, 0};
  float radius = (float)shape->breadth / 2;
  if (form == FORM_DISC) {
    radius = max_float(radius, distance_between(shape->points[0], shape->points[1]));
    facets.count = 2 * clamp_int(facets_of_arc(radius, tolerance), 4, most / 2);
  } else if (form == FORM_STROKE) {
    Spine spine = figure_spine(shape);
    float bend = spot_length(spot_minus(spine_heading(spine, 1), spine_heading(spine, 0)));
    int edges = (int)sqrtf((bend / 4 + min_float(bend, radius)) / tolerance) + 1;
    facets.cap = clamp_int(facets_of_arc(radius, tolerance) / 2, 1, most / 8);
    facets.count = 2 * min_int(2 * facets.cap + edges + 1, most / 2);
  }
  return facets;
}

// `facets` must come from a shape of the same kind and count.
PORTABLE Contour contour_of(const Shape *shape, Facets facets) {
  Contour contour = {
      shape,       shape_form(shape), facets, {{0, 0}, {0, 0}, {0, 0}}, {{0, 0}, {0, 0}, {0, 0}},
      {0, 0, 0, 0}};
  if (contour.form == FORM_STROKE)
    contour.spine = figure_spine(shape);
  else if (contour.form != FORM_POLYGON)
    contour.frame = figure_frame(shape);
  if (contour.form == FORM_DISC)
    contour.bounds = frame_bounds(shape);
  return contour;
}

PORTABLE Spot frame_at(Frame frame, float along, float across) {
  return spot_plus(frame.centre,
                   spot_plus(spot_times(frame.along, along), spot_times(frame.across, across)));
}

// A corner's place on its side, and that side's sign.
typedef struct {
  int place, places;
  float side;
} Station;

PORTABLE Station station_of(Facets facets, int index) {
  Station station = {min_int(index, facets.count - 1 - index), facets.count / 2,
                     2 * index < facets.count ? -1.0f : 1.0f};
  return station;
}

PORTABLE Spot box_corner(const Contour *contour, Station station) {
  return frame_at(contour->frame, (float)(2 * station.place - 1), station.side);
}

// The corners stand a little outside, which gives the polygon the disc's area.
PORTABLE Spot disc_corner(const Contour *contour, Station station) {
  float step = HALF_TURN / (float)station.places;
  Spot unit = spot_times(spot_of_angle(((float)station.place + 0.5f) * step - HALF_TURN / 2),
                         1 + step * step / 12);
  Spot corner = frame_at(contour->frame, unit.y, unit.x * station.side);
  Box bounds = contour->bounds;
  return spot_at(clamp_float(corner.x, (float)bounds.left, (float)bounds.right),
                 clamp_float(corner.y, (float)bounds.top, (float)bounds.bottom));
}

PORTABLE Spot stroke_corner(const Contour *contour, Station station) {
  int cap = contour->facets.cap, edges = station.places - 2 * cap - 1;
  int joint = clamp_int(station.place - cap, 0, edges);
  float share = (float)joint / (float)edges;
  Spot unit =
      spot_of_angle((float)(station.place - cap - joint) * (HALF_TURN / (float)(2 * cap + 1)));
  Spot heading =
      spot_with_length(spine_heading(contour->spine, share), (float)contour->shape->breadth / 2);
  return spot_plus(spine_at(contour->spine, share),
                   spot_along(heading, spot_at(unit.y, unit.x * station.side)));
}

// On the grid.
PORTABLE Spot contour_corner(const Contour *contour, int index) {
  Station station = station_of(contour->facets, index);
  return contour->form == FORM_POLYGON ? spot_of(contour->shape->points[index])
         : contour->form == FORM_BOX   ? box_corner(contour, station)
         : contour->form == FORM_DISC  ? disc_corner(contour, station)
                                       : stroke_corner(contour, station);
}

PORTABLE int contour_next(const Contour *contour, int index) {
  return index + 1 == contour->facets.count ? 0 : index + 1;
}
