#include "render/bands.h"

#include "core/raster.h"

enum { BAND_HEIGHT = 256 };

static Picture band_for(Size size) {
  return picture_create(size.width, min_int(BAND_HEIGHT, size.height));
}

Bands bands_of_picture(const Picture *picture) {
  Size size = {picture->width, picture->height};
  return (Bands){size, picture_is_opaque(picture), band_for(size), .picture = picture};
}

Bands bands_of_genome(const Genome *genome, Size size, int threads) {
  return (Bands){size, genome->background.alpha == 255, band_for(size), .genome = genome,
                 .threads = threads};
}

void bands_destroy(Bands *bands) { picture_destroy(&bands->band); }

bool bands_advance(Bands *bands) {
  Picture *band = &bands->band;
  int top = bands->next_row;
  if (top == bands->size.height)
    return false;
  band->height = min_int(band->height, bands->size.height - top);
  bands->next_row += band->height;
  if (bands->genome)
    raster_draw_rows(bands->genome, genome_view(bands->genome, band->width, bands->size.height),
                     top, band, bands->threads);
  else
    memcpy(band->pixels, picture_row(bands->picture, top), picture_area(band) * sizeof(Colour));
  return true;
}
