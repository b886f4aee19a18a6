#include "app/values/shape_values.h"

#include <stdlib.h>

#include "app/files/paths.h"
#include "core/problem.h"

static const char MIXED[] = "mixed";

const char *shape_kind_name(int kind) {
  return kind < SHAPE_KINDS ? kind_traits((ShapeKind)kind).name : NULL;
}

static const char *kind_or_mixed(int choice) {
  return choice == SHAPE_KINDS ? MIXED : shape_kind_name(choice);
}

static bool parse_kind(const char *word, int *choice, Error *error) {
  int64_t number = 0;
  if (!parse_integer(word, 0, 8, &number, error))
    return parse_choice(word, kind_or_mixed, choice, error) ||
           fail(error, "%s, a list of them, or primitive's 0 to 8", error->message);
  // No kind has 0, which so comes to mean "mixed".
  for (*choice = 0; *choice < SHAPE_KINDS && kind_traits((ShapeKind)*choice).number != number;)
    ++*choice;
  return true;
}

bool parse_kinds(const char *text, Kinds *kinds, Error *error) {
  char *list = text_printed("%s", text), *rest = list;
  bool parsed = true;
  *kinds = 0;
  for (int choice = 0; parsed && rest;) {
    parsed = parse_kind(strsep(&rest, ","), &choice, error);
    *kinds |= choice < SHAPE_KINDS ? kinds_of((ShapeKind)choice) : ALL_KINDS;
  }
  free(list);
  return parsed;
}

bool parse_strokes(const char *text, StrokeRange *strokes, Error *error) {
  char *least_text = text_printed("%s", text), *most_text = least_text;
  strsep(&most_text, ":");
  double least = 0, most = 0, thinnest = 1.0 / SUBPIXELS;
  bool parsed =
      parse_number(least_text, thinnest, MAX_STROKE_WIDTH, &least, error) &&
      parse_number(most_text ? most_text : least_text, least, MAX_STROKE_WIDTH, &most, error);
  free(least_text);
  if (!parsed)
    return fail(error, "a width or a rising MIN:MAX, from %g to %d", thinnest, MAX_STROKE_WIDTH);
  *strokes = (StrokeRange){(int32_t)lround(least * SUBPIXELS), (int32_t)lround(most * SUBPIXELS)};
  return true;
}

char *kinds_as_text(Kinds kinds) {
  if (kinds == ALL_KINDS)
    return text_printed("%s", MIXED);
  char *text = text_printed("%s", shape_kind_name((int)kinds_pick(kinds, 0)));
  for (int place = 1; place < kinds_count(kinds); place++)
    text_append(&text, ",", shape_kind_name((int)kinds_pick(kinds, place)));
  return text;
}

char *strokes_as_text(StrokeRange strokes) {
  return text_printed("%g:%g", (double)strokes.least / SUBPIXELS, (double)strokes.most / SUBPIXELS);
}

void kinds_print_help(FILE *stream) {
  fputs("\nThe kinds of shape are", stream);
  for (int kind = 0; kind < SHAPE_KINDS; kind++)
    fprintf(stream, "%s%s%c", kind == SHAPE_KINDS / 2 ? "\n" : " ", shape_kind_name(kind),
            kind + 1 < SHAPE_KINDS ? ',' : '.');
  fputs(" Primitive's numbers 0 to 8 work too.\n", stream);
}

const char *kinds_noun(Kinds kinds) {
  return kinds_count(kinds) == 1 ? shape_kind_name((int)kinds_pick(kinds, 0)) : "shape";
}
