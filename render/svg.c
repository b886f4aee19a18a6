#include "render/svg.h"

static void write_fill(FILE *stream, Colour colour) {
  fprintf(stream, " fill=\"#%02x%02x%02x\"", colour.red, colour.green, colour.blue);
  if (colour.alpha == 255)
    return;
  // Whole numbers keep the locale's decimal comma out.
  int thousandths = (colour.alpha * 1000 + 127) / 255, digits = 3;
  for (; digits > 1 && thousandths % 10 == 0; digits--)
    thousandths /= 10;
  fprintf(stream, " fill-opacity=\".%0*d\"", digits, thousandths);
}

// A minus sign separates numbers as well as a space does.
static void write_number(FILE *stream, int number, bool first) {
  fprintf(stream, first || number < 0 ? "%d" : " %d", number);
}

// Steps are shorter to write than places.
static void write_shape(FILE *stream, const Shape *shape) {
  fputs("<path d=\"m", stream);
  Point pen = {0, 0};
  for (int vertex = 0; vertex < shape->count; vertex++) {
    write_number(stream, shape->points[vertex].x - pen.x, vertex == 0);
    write_number(stream, shape->points[vertex].y - pen.y, false);
    pen = shape->points[vertex];
  }
  fputs("z\"", stream);
  write_fill(stream, shape->colour);
  fputs("/>", stream);
}

void svg_write(FILE *stream, const Genome *genome, Size size) {
  int width = genome->width * SUBPIXELS, height = genome->height * SUBPIXELS;
  // The outer element stretches like a bitmap, so that a rounded size leaves no bare edge. The
  // inner one clips the shapes wherever the picture is placed.
  fprintf(stream,
          "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
          "viewBox=\"0 0 %d %d\" preserveAspectRatio=\"none\"><svg width=\"%d\" height=\"%d\">",
          size.width, size.height, width, height, width, height);
  if (genome->background.alpha > 0) {
    fprintf(stream, "<rect width=\"%d\" height=\"%d\"", width, height);
    write_fill(stream, genome->background);
    fputs("/>", stream);
  }
  for (int index = 0; index < genome->count; index++)
    write_shape(stream, &genome->shapes[index]);
  fputs("</svg></svg>\n", stream);
}
