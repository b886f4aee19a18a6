#include "app/placeholder/sketch.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/placeholder/route.h"
#include "core/memory.h"

// Longer than the opening tags, and than any glyph.
enum { TEXT_SIZE = 640 };
// The byte that a digit stands for when it is written alone, as a multiple of that digit.
enum { DOUBLED_DIGIT = 0x11 };

typedef struct {
  int length;
  char letters[TEXT_SIZE];
} Text;

__attribute__((format(printf, 2, 3))) static void put(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text->length += vsnprintf(text->letters + text->length, (size_t)(TEXT_SIZE - text->length),
                            format, arguments);
  va_end(arguments);
}

static uint8_t shortened(uint8_t channel) {
  return (uint8_t)((channel + DOUBLED_DIGIT / 2) / DOUBLED_DIGIT * DOUBLED_DIGIT);
}

Colour colour_shortened(Colour colour) {
  return (Colour){shortened(colour.red), shortened(colour.green), shortened(colour.blue),
                  shortened(colour.alpha)};
}

static int digits_per_channel(Colour colour) {
  return colours_are_equal(colour, colour_shortened(colour)) ? 1 : 2;
}

static int channels_in(Colour colour) { return colour.alpha == 255 ? 3 : 4; }

// A shared opacity is written once, for the group.
static Colour as_written(const Sketch *sketch, Colour colour) {
  return sketch->opacity ? colour_with_alpha(colour, 255) : colour;
}

int sketch_colour_bytes(const Sketch *sketch, Colour colour) {
  colour = as_written(sketch, colour);
  return channels_in(colour) * digits_per_channel(colour);
}

static void put_paint(Text *text, const char *paint, Colour colour) {
  const uint8_t channels[] = {colour.red, colour.green, colour.blue, colour.alpha};
  int digits = digits_per_channel(colour);
  put(text, " %s=\"#", paint);
  for (int channel = 0; channel < channels_in(colour); channel++)
    put(text, "%0*x", digits, digits == 1 ? channels[channel] / DOUBLED_DIGIT : channels[channel]);
  put(text, "\"/>");
}

static void put_path(Text *text, const Glyph *glyph) {
  PathData data = route_shortest(glyph);
  put(text, "<path d=\"%c%d", data.is_relative ? 'm' : 'M', data.numbers[0]);
  for (int index = 1; index < data.count; index++)
    if (index == 2 && glyph->kind == SHAPE_CURVE)
      put(text, "%c%d", data.is_relative ? 'q' : 'Q', data.numbers[index]);
    else
      put(text, "% d", data.numbers[index]);
  put(text, "\"");
}

static void put_radii(Text *text, const Glyph *glyph) {
  const int *numbers = glyph->numbers;
  if (glyph->count == 3)
    put(text, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", numbers[0], numbers[1], numbers[2]);
  else
    put(text, "<ellipse cx=\"%d\" cy=\"%d\" rx=\"%d\" ry=\"%d\"", numbers[0], numbers[1],
        numbers[2], numbers[3]);
  if (glyph->count == 5 && numbers[4] != 0)
    put(text, " transform=\"rotate(%d %d %d)\"", numbers[4], numbers[0], numbers[1]);
}

static void put_glyph(Text *text, const Sketch *sketch, const Glyph *glyph) {
  const int *numbers = glyph->numbers;
  GlyphLayout layout = glyph_layout(glyph->kind);
  if (layout == LAYOUT_RADII)
    put_radii(text, glyph);
  else if (layout == LAYOUT_SIDES)
    put(text, "<path d=\"M%d% dh%dv%dH%d\"", numbers[0], numbers[1], numbers[2] - numbers[0],
        numbers[3] - numbers[1], numbers[0]);
  else
    put_path(text, glyph);
  if (layout == LAYOUT_SPINE && numbers[glyph->count - 1] != 1)
    put(text, " stroke-width=\"%d\"", numbers[glyph->count - 1]);
  if (glyph->kind == SHAPE_ROTATED_RECTANGLE && kinds_have_form(sketch->kinds, FORM_STROKE))
    put(text, " stroke-linecap=\"butt\"");
  put_paint(text, layout == LAYOUT_SPINE ? "stroke" : "fill", as_written(sketch, glyph->colour));
}

// What all glyphs have in common.
static Text group_attributes(const Sketch *sketch) {
  Text text = {0};
  bool has_fill = false, has_stroke = false;
  for (ShapeKind kind = 0; kind < SHAPE_KINDS; kind++)
    *(glyph_layout(kind) == LAYOUT_SPINE ? &has_stroke : &has_fill) |=
        kinds_have(sketch->kinds, kind);
  int thousandths = (sketch->opacity * 1000 + 127) / 255 % 1000;
  if (has_fill && thousandths)
    put(&text, " fill-opacity=\".%03d\"", thousandths);
  if (has_stroke && thousandths)
    put(&text, " stroke-opacity=\".%03d\"", thousandths);
  if (kinds_have_form(sketch->kinds, FORM_STROKE))
    put(&text, " stroke-linecap=\"round\"");
  if (kinds_have(sketch->kinds, SHAPE_CURVE))
    put(&text, " fill=\"none\"");
  return text;
}

// The inner svg clips before the blur, which renderers would otherwise disagree on. An opaque
// picture's border then fades, so the matrix makes it solid again.
static void put_blur(Text *text, const Sketch *sketch) {
  bool is_opaque = sketch->background.alpha > 0;
  put(text,
      "<filter id=\"b\" color-interpolation-filters=\"sRGB\"%s>"
      "<feGaussianBlur stdDeviation=\"%d.%d\"/>%s</filter><g filter=\"url(#b)\"><svg>",
      is_opaque ? "" : " filterUnits=\"userSpaceOnUse\"", sketch->blur / 10, sketch->blur % 10,
      is_opaque ? "<feColorMatrix values=\"1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 9 0\"/>" : "");
}

// What comes before the glyphs, and what comes after.
static void put_wrapping(Text *head, Text *tail, const Sketch *sketch) {
  Size grid = sketch->grid;
  Text group = group_attributes(sketch);
  put(head, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\">", grid.width,
      grid.height);
  if (sketch->blur)
    put_blur(head, sketch);
  if (sketch->background.alpha > 0) {
    put(head, "<rect width=\"%d\" height=\"%d\"", grid.width, grid.height);
    put_paint(head, "fill", sketch->background);
  }
  if (group.length > 0)
    put(head, "<g%s>", group.letters);
  put(tail, "%s%s</svg>", group.length > 0 ? "</g>" : "", sketch->blur ? "</svg></g>" : "");
}

int sketch_glyph_bytes(const Sketch *sketch, const Glyph *glyph) {
  Text text = {0};
  put_glyph(&text, sketch, glyph);
  return text.length;
}

int sketch_bytes(const Sketch *sketch) {
  Text wrapping = {0};
  put_wrapping(&wrapping, &wrapping, sketch);
  int bytes = wrapping.length;
  for (int index = 0; index < sketch->count; index++)
    bytes += sketch_glyph_bytes(sketch, &sketch->glyphs[index]);
  return bytes;
}

char *sketch_svg(const Sketch *sketch) {
  Text head = {0}, tail = {0};
  put_wrapping(&head, &tail, sketch);
  char *svg = memory_allocate((size_t)sketch_bytes(sketch) + 1, 1),
       *end = stpcpy(svg, head.letters);
  for (int index = 0; index < sketch->count; index++) {
    Text text = {0};
    put_glyph(&text, sketch, &sketch->glyphs[index]);
    end = stpcpy(end, text.letters);
  }
  stpcpy(end, tail.letters);
  return svg;
}

Genome sketch_genome(const Sketch *sketch) {
  int pixels = STEPS_PER_UNIT / SUBPIXELS;
  Genome genome = genome_create(sketch->grid.width * pixels, sketch->grid.height * pixels,
                                sketch->background, sketch->count);
  for (; genome.count < sketch->count; genome.count++)
    genome.shapes[genome.count] = glyph_shape(&sketch->glyphs[genome.count]);
  return genome;
}

void sketch_destroy(Sketch *sketch) {
  free(sketch->glyphs);
  *sketch = (Sketch){0};
}
