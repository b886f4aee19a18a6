#include "render/svg.h"

// Whole numbers keep the locale's decimal comma out. Needless zeros are left out.
static void write_decimal(FILE *stream, double number, int decimals) {
  long unit = lround(pow(10, decimals)), units = lround(fabs(number) * (double)unit);
  for (; decimals > 0 && units % 10 == 0; decimals--, unit /= 10)
    units /= 10;
  fprintf(stream, "%s%.*ld", number < 0 && units > 0 ? "-" : "", decimals == 0, units / unit);
  if (decimals > 0)
    fprintf(stream, ".%0*ld", decimals, units % unit);
}

// `paint` is "fill" or "stroke".
static void write_paint(FILE *stream, const char *paint, Colour colour) {
  fprintf(stream, " %s=\"#%02x%02x%02x\"", paint, colour.red, colour.green, colour.blue);
  if (colour.alpha == 255)
    return;
  fprintf(stream, " %s-opacity=\"", paint);
  write_decimal(stream, colour.alpha / 255.0, 3);
  fputc('"', stream);
}

// A minus sign separates numbers as well as a space does.
static void write_number(FILE *stream, int number, bool first) {
  fprintf(stream, first || number < 0 ? "%d" : " %d", number);
}

static void write_step(FILE *stream, Point from, Point to, bool first) {
  write_number(stream, to.x - from.x, first);
  write_number(stream, to.y - from.y, false);
}

// Steps are shorter to write than places.
static void write_path(FILE *stream, const Shape *shape) {
  bool is_curve = shape->kind == SHAPE_CURVE;
  fputs("<path d=\"m", stream);
  write_step(stream, (Point){0, 0}, shape->points[0], true);
  fputs(is_curve ? "q" : "", stream);
  for (int vertex = 1; vertex < shape->count; vertex++)
    write_step(stream, shape->points[is_curve ? 0 : vertex - 1], shape->points[vertex],
               is_curve && vertex == 1);
  fputs(shape_is_figure(shape) ? "\"" : "z\"", stream);
}

static void write_length(FILE *stream, const char *name, double length) {
  fprintf(stream, " %s=\"", name);
  write_decimal(stream, length, 1);
  fputc('"', stream);
}

static void write_framed(FILE *stream, const Shape *shape) {
  Frame frame = figure_frame(shape);
  Point centre = shape->points[0];
  double along = round(10.0 * spot_length(frame.along)) / 10, across = shape->breadth / 2.0;
  if (shape_form(shape) == FORM_BOX) {
    fputs("<rect", stream);
    write_length(stream, "x", centre.x - along);
    write_length(stream, "y", centre.y - across);
    write_length(stream, "width", 2 * along);
    write_length(stream, "height", 2 * across);
  } else if (kind_traits(shape->kind).stance == STANCE_REGULAR) {
    fprintf(stream, "<circle cx=\"%d\" cy=\"%d\"", centre.x, centre.y);
    write_length(stream, "r", along);
  } else {
    fprintf(stream, "<ellipse cx=\"%d\" cy=\"%d\"", centre.x, centre.y);
    write_length(stream, "rx", along);
    write_length(stream, "ry", across);
  }
  if (frame.along.y == 0)
    return;
  // Rounding the angle moves no corner by over a tenth of a step.
  int decimals = (int)log10(along + across + 1);
  fputs(" transform=\"rotate(", stream);
  write_decimal(stream, frame_degrees(frame), decimals);
  fprintf(stream, " %d %d)\"", centre.x, centre.y);
}

static void write_shape(FILE *stream, const Shape *shape) {
  Form form = shape_form(shape);
  (form == FORM_BOX || form == FORM_DISC ? write_framed : write_path)(stream, shape);
  if (form == FORM_STROKE)
    write_length(stream, "stroke-width", shape->breadth);
  write_paint(stream, form == FORM_STROKE ? "stroke" : "fill", shape->colour);
  fputs("/>", stream);
}

static bool has_strokes(const Genome *genome) {
  for (int index = 0; index < genome->count; index++)
    if (shape_form(&genome->shapes[index]) == FORM_STROKE)
      return true;
  return false;
}

void svg_write(FILE *stream, const Genome *genome, Size size) {
  int width = genome->width * SUBPIXELS, height = genome->height * SUBPIXELS;
  // The outer element stretches like a bitmap, so that a rounded size leaves no bare edge. The
  // inner one clips the shapes wherever the picture is placed.
  fprintf(stream,
          "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
          "viewBox=\"0 0 %d %d\" preserveAspectRatio=\"none\"><svg width=\"%d\" height=\"%d\"%s>",
          size.width, size.height, width, height, width, height,
          has_strokes(genome) ? " fill=\"none\" stroke-linecap=\"round\"" : "");
  if (genome->background.alpha > 0) {
    fprintf(stream, "<rect width=\"%d\" height=\"%d\"", width, height);
    write_paint(stream, "fill", genome->background);
    fputs("/>", stream);
  }
  for (int index = 0; index < genome->count; index++)
    write_shape(stream, &genome->shapes[index]);
  fputs("</svg></svg>\n", stream);
}
