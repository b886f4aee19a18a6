// Places and steps that need not lie on the grid.
#pragma once

#include "core/box.h"

#define HALF_TURN 3.14159265f

typedef struct {
  float x, y;
} Spot;

PORTABLE Spot spot_at(float x, float y) {
  Spot spot = {x, y};
  return spot;
}

PORTABLE Spot spot_of(Point point) { return spot_at((float)point.x, (float)point.y); }

PORTABLE Point spot_rounded(Spot spot) {
  Point point = {round_to_int(spot.x), round_to_int(spot.y)};
  return point;
}

PORTABLE Spot spot_plus(Spot a, Spot b) { return spot_at(a.x + b.x, a.y + b.y); }
PORTABLE Spot spot_minus(Spot a, Spot b) { return spot_at(a.x - b.x, a.y - b.y); }
PORTABLE Spot spot_times(Spot spot, float by) { return spot_at(spot.x * by, spot.y * by); }
PORTABLE float spot_dot(Spot a, Spot b) { return a.x * b.x + a.y * b.y; }
PORTABLE float spot_length(Spot step) { return sqrtf(spot_dot(step, step)); }

PORTABLE Spot spot_between(Spot from, Spot to, float share) {
  return spot_plus(from, spot_times(spot_minus(to, from), share));
}

// A step of 0 stays 0.
PORTABLE Spot spot_with_length(Spot step, float length) {
  return spot_times(step, length / max_float(spot_length(step), 1e-6f));
}

// A quarter turn clockwise on the screen.
PORTABLE Spot spot_across(Spot step) { return spot_at(-step.y, step.x); }

// `local.x` times the axis, and `local.y` times the step across it.
PORTABLE Spot spot_along(Spot axis, Spot local) {
  return spot_plus(spot_times(axis, local.x), spot_times(spot_across(axis), local.y));
}

// The cosine and sine of up to a third of a turn either way. Unlike sinf, this vectorizes and is
// the same on every device. The length is exact, and the angle nearly so.
PORTABLE Spot spot_of_angle(float angle) {
  float half = angle / 2, rise = half * (15 - half * half), run = 15 - 6 * half * half;
  return spot_times(spot_at(run * run - rise * rise, 2 * rise * run),
                    1 / (run * run + rise * rise));
}
