#include "app/output/shapes_json.h"

#include "app/files/json.h"

enum { VERSION = 1 };
// Holds every place on the grid of the largest working size.
enum { DIGITS = 7 };

static double in_pixels(double steps) { return steps / SUBPIXELS; }

static json_t *point_to_json(Point point) {
  return json_pack("[ff]", in_pixels(point.x), in_pixels(point.y));
}

static json_t *colour_to_json(Colour colour) {
  return json_sprintf("#%02x%02x%02x", colour.red, colour.green, colour.blue);
}

static json_t *path_to_json(const Shape *shape) {
  json_t *points = json_array();
  for (int point = 0; point < shape->count; point++)
    json_array_append_new(points, point_to_json(shape->points[point]));
  if (json_array_size(points) < (size_t)shape->count) {
    json_decref(points);
    return NULL;
  }
  return shape_is_figure(shape)
             ? json_pack("{so sf}", "points", points, "stroke_width", in_pixels(shape->breadth))
             : json_pack("{so}", "points", points);
}

static json_t *frame_to_json(const Shape *shape) {
  Spot along = figure_frame(shape).along;
  return json_pack("{so sf sf sf}", "centre", point_to_json(shape->points[0]), "width",
                   in_pixels(2 * spot_length(along)), "height", in_pixels(shape->breadth), "angle",
                   frame_degrees(figure_frame(shape)));
}

// NULL if memory ran out.
static json_t *shape_to_json(const Shape *shape) {
  json_t *json = json_pack("{ss so sf}", "kind", kind_traits(shape->kind).name, "colour",
                           colour_to_json(shape->colour), "opacity", shape->colour.alpha / 255.0);
  bool has_frame = shape_form(shape) == FORM_BOX || shape_form(shape) == FORM_DISC;
  return json_joined(json, (has_frame ? frame_to_json : path_to_json)(shape));
}

// Writes the value after some text, and releases it. A failure to write shows in the stream.
static bool write_value(FILE *stream, const char *before, json_t *value, size_t flags) {
  fputs(before, stream);
  bool is_whole = json_dumpf(value, stream, flags | JSON_REAL_PRECISION(DIGITS)) == 0;
  json_decref(value);
  return is_whole || ferror(stream);
}

// A shape at a time, and on a line of its own, which keeps the memory small and the file legible.
bool shapes_json_write(FILE *stream, const Genome *genome, Error *error) {
  json_t *head =
      json_pack("{ss si si si so}", "format", "vitral shapes", "version", VERSION, "width",
                genome->width, "height", genome->height, "background",
                genome->background.alpha ? colour_to_json(genome->background) : json_null());
  bool is_whole = write_value(stream, "{", head, JSON_EMBED);
  fputs(", \"shapes\": [", stream);
  for (int index = 0; is_whole && index < genome->count; index++)
    is_whole = write_value(stream, index ? ",\n" : "\n", shape_to_json(&genome->shapes[index]), 0);
  fputs("\n]}\n", stream);
  return is_whole || fail(error, "out of memory");
}
