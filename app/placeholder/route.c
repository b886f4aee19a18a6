#include "app/placeholder/route.h"

#include <stdlib.h>

// A way through a glyph's points.
typedef struct {
  int start, stride;
  bool is_relative;
} Route;

// Returns how many numbers there are.
static int follow(const Glyph *glyph, Route route, int *numbers) {
  int count = glyph->count / 2 * 2;
  for (int index = 0; index < count; index++) {
    int at = (2 * (route.start + index / 2 * route.stride) + index % 2 + count) % count;
    // Both of a curve's steps lead from its start.
    int from = glyph->kind == SHAPE_CURVE ? 2 * route.start + index % 2
                                          : (at - 2 * route.stride + count) % count;
    numbers[index] =
        glyph->numbers[at] - (route.is_relative && index > 1 ? glyph->numbers[from] : 0);
  }
  return count;
}

// Each number takes a space or a minus sign, but for one that follows a letter.
static int route_length(const Glyph *glyph, Route route) {
  int numbers[2 * SHAPE_MAX_VERTICES] = {0}, count = follow(glyph, route, numbers);
  int length = (numbers[0] < 0) + (glyph->kind == SHAPE_CURVE && numbers[2] < 0);
  for (int index = 0; index < count; index++)
    for (int rest = abs(numbers[index]) / 10; rest > 0; rest /= 10)
      length++;
  return length;
}

// A polygon may start anywhere, and a spine at either end.
static Route shortest_route(const Glyph *glyph) {
  int points = glyph->count / 2, least = INT32_MAX;
  Route shortest = {0};
  for (int choice = 0; choice < 4 * points; choice++) {
    Route route = {choice / 4, choice & 2 ? -1 : 1, choice & 1};
    bool is_possible = glyph_layout(glyph->kind) == LAYOUT_CORNERS ||
                       route.start == (route.stride > 0 ? 0 : points - 1);
    int length = is_possible ? route_length(glyph, route) : least;
    if (length < least) {
      least = length;
      shortest = route;
    }
  }
  return shortest;
}

PathData route_shortest(const Glyph *glyph) {
  Route route = shortest_route(glyph);
  PathData data = {.is_relative = route.is_relative};
  data.count = follow(glyph, route, data.numbers);
  return data;
}
