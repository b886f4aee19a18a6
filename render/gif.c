// Each frame holds only the pixels that changed, with a colour table of its own, so the picture
// has far more than 256 colours and needs no dithering. Since shapes only ever add opacity, a pixel
// that is left out can also stand for a transparent one.
#include "render/gif.h"

#include <cgif.h>
#include <errno.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/raster.h"
#include "render/quantizer.h"

// A GIF counts in hundredths of a second, and browsers stretch a frame of under two to ten.
enum { TICKS_PER_SECOND = 100, LEAST_TICKS = 2 };
// The share of the time in which the finished picture stands still.
static const double HELD_SHARE = 0.2;
// Each shape changes the picture less than those under it, so their number grows exponentially:
// by as much in each frame as if there had been this many to start with.
static const double HEAD_START = 10;

// The first place in each frame's table.
enum { LEFT_OUT = 0 };

typedef struct {
  CGIF *gif;
  Quantizer *quantizer;
  Picture shown;   // The last frame, before quantizing.
  uint8_t *places; // In the frame's table, for each pixel.
  int threads;
} Film;

int timelapse_frames(Timelapse timelapse) {
  return max_int(2, (int)lround(timelapse.seconds * timelapse.frame_rate));
}

// When each frame starts, and what it shows.
typedef struct {
  int frames, ticks, shapes;
} Script;

static Script script_for(Timelapse timelapse, int shapes) {
  int ticks = max_int(2 * LEAST_TICKS, (int)lround(timelapse.seconds * TICKS_PER_SECOND));
  return (Script){min_int(timelapse_frames(timelapse), ticks / LEAST_TICKS), ticks, shapes};
}

static int script_tick(Script script, int frame) {
  return (int)((int64_t)script.ticks * frame / script.frames);
}

static int script_shapes(Script script, int frame) {
  double progress = fmin(1, frame / floor(script.frames * (1 - HELD_SHARE)));
  return (int)lround(HEAD_START * (pow(1 + script.shapes / HEAD_START, progress) - 1));
}

static bool is_new(const Film *film, const Picture *frame, size_t pixel) {
  return frame->pixels[pixel].alpha >= 128 &&
         !colours_are_equal(frame->pixels[pixel], film->shown.pixels[pixel]);
}

// Sets the film's places, and returns the length of the table.
static int quantize(Film *film, const Picture *frame, uint8_t (*table)[3]) {
  size_t area = picture_area(frame);
  quantizer_clear(film->quantizer);
  for (size_t pixel = 0; pixel < area; pixel++)
    if (is_new(film, frame, pixel))
      quantizer_add(film->quantizer, frame->pixels[pixel]);
  int colours = quantizer_choose(film->quantizer, table + 1);
  for (size_t pixel = 0; pixel < area; pixel++)
    film->places[pixel] =
        is_new(film, frame, pixel)
            ? (uint8_t)(1 + quantizer_look_up(film->quantizer, frame->pixels[pixel]))
            : LEFT_OUT;
  return 1 + colours;
}

// Makes the next frame, and returns the length of its table.
static int draw(Film *film, const Genome *genome, uint8_t (*table)[3]) {
  Picture frame = raster_draw(genome, (Size){film->shown.width, film->shown.height}, film->threads);
  if (genome->background.alpha < 255)
    picture_unpremultiply(&frame);
  int colours = quantize(film, &frame, table);
  picture_destroy(&film->shown);
  film->shown = frame;
  return colours;
}

// A frame lasts until there is something to add.
static bool add_frames(Film *film, const Genome *genome, Script script) {
  uint8_t table[1 + QUANTIZER_MOST_COLOURS][3] = {{0}};
  CGIF_FrameConfig config = {.pLocalPalette = table[0],
                             .pImageData = film->places,
                             .attrFlags =
                                 CGIF_FRAME_ATTR_USE_LOCAL_TABLE | CGIF_FRAME_ATTR_HAS_SET_TRANS,
                             .transIndex = LEFT_OUT,
                             .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW};
  Genome part = *genome;
  for (int frame = 0, next = 1; frame < script.frames; frame = next++) {
    part.count = script_shapes(script, frame);
    config.numLocalPaletteEntries = (uint16_t)draw(film, &part, table);
    while (next < script.frames && script_shapes(script, next) == part.count)
      next++;
    config.delay = (uint16_t)(script_tick(script, next) - script_tick(script, frame));
    if (cgif_addframe(film->gif, &config) != CGIF_OK)
      return false;
  }
  return true;
}

static int write_bytes(void *stream, const uint8_t *bytes, const size_t count) {
  return fwrite(bytes, 1, count, stream) == count ? 0 : -1;
}

bool gif_write_timelapse(FILE *stream, const Genome *genome, Size size, Timelapse timelapse,
                         int threads, Error *error) {
  CGIF *gif =
      cgif_newgif(&(CGIF_Config){.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                                 .width = (uint16_t)size.width,
                                 .height = (uint16_t)size.height,
                                 .numLoops = CGIF_INFINITE_LOOP,
                                 .pWriteFn = write_bytes,
                                 .pContext = stream});
  if (!gif)
    return fail(error, "%s", strerror(errno));
  size_t area = (size_t)size.width * (size_t)size.height;
  Film film = {gif,
               quantizer_create(),
               {size.width, size.height, memory_allocate(area, sizeof(Colour))},
               memory_allocate(area, 1),
               threads};
  bool written = add_frames(&film, genome, script_for(timelapse, genome->count));
  written = (cgif_close(gif) == CGIF_OK && written) || fail(error, "%s", strerror(errno));
  free(film.places);
  picture_destroy(&film.shown);
  quantizer_destroy(film.quantizer);
  return written;
}
