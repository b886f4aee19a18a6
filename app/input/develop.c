#include "app/input/develop.h"

// Reads a surface a row at a time, so that a large one is never held twice.
typedef struct {
  const Decoded *decoded;
  Picture row;
  SDL_Surface *row_surface;
} Scanner;

static void convert_row(Scanner *scanner, int y) {
  SDL_Surface *surface = scanner->decoded->surface;
  // SDL skips the pixels that have the transparent colour.
  if (SDL_HasColorKey(surface))
    SDL_FillRect(scanner->row_surface, NULL, 0);
  SDL_BlitSurface(surface, &(SDL_Rect){0, y, surface->w, 1}, scanner->row_surface, NULL);
}

static const Colour *scan_row(void *context, int y) {
  Scanner *scanner = context;
  SDL_Surface *surface = scanner->decoded->surface;
  Layout layout = scanner->decoded->layout;
  const uint8_t *stored = (const uint8_t *)surface->pixels + (size_t)y * (size_t)surface->pitch;
  if (layout == LAYOUT_INKS)
    return (const Colour *)stored;
  if (layout == LAYOUT_GREY_ALPHA)
    for (int x = 0; x < surface->w; x++, stored += 2)
      scanner->row.pixels[x] = (Colour){stored[0], stored[0], stored[0], stored[1]};
  else
    convert_row(scanner, y);
  if (layout != LAYOUT_PREMULTIPLIED && !picture_is_opaque(&scanner->row))
    picture_premultiply(&scanner->row);
  return scanner->row.pixels;
}

static Picture shrink(const Decoded *decoded, int long_side) {
  Size size = {decoded->surface->w, decoded->surface->h};
  Scanner scanner = {decoded, picture_create(size.width, 1), NULL};
  scanner.row_surface = SDL_CreateRGBSurfaceWithFormatFrom(scanner.row.pixels, size.width, 1, 32,
                                                           4 * size.width, SDL_PIXELFORMAT_RGBA32);
  SDL_SetSurfaceBlendMode(decoded->surface, SDL_BLENDMODE_NONE);
  Picture picture = picture_resample(scan_row, &scanner, size,
                                     size_with_long_side(size.width, size.height, long_side));
  SDL_FreeSurface(scanner.row_surface);
  picture_destroy(&scanner.row);
  return picture;
}

// Fails, and changes nothing, if the profile is damaged or is for another kind of pixel.
static bool apply_profile(Picture *picture, cmsHPROFILE profile, cmsUInt32Number format) {
  cmsHPROFILE srgb = cmsCreate_sRGBProfile();
  cmsHTRANSFORM transform =
      cmsCreateTransform(profile, format, srgb, TYPE_RGBA_8, INTENT_PERCEPTUAL, 0);
  cmsCloseProfile(srgb);
  if (!transform)
    return false;
  cmsDoTransform(transform, picture->pixels, picture->pixels,
                 (cmsUInt32Number)picture_area(picture));
  cmsDeleteTransform(transform);
  return true;
}

static void convert_inks(Picture *picture, cmsHPROFILE profile) {
  // Without a profile, the black ink darkens the others just as alpha would.
  if (!profile || !apply_profile(picture, profile, TYPE_CMYK_8_REV))
    picture_premultiply(picture);
  for (size_t pixel = 0; pixel < picture_area(picture); pixel++)
    picture->pixels[pixel].alpha = 255;
}

static bool is_grey(const Picture *picture) {
  for (const Colour *pixel = picture->pixels; pixel < picture->pixels + picture_area(picture);
       pixel++)
    if (pixel->red != pixel->green || pixel->red != pixel->blue)
      return false;
  return true;
}

static void convert_colours(Picture *picture, cmsHPROFILE profile) {
  bool as_grey = cmsGetColorSpace(profile) == cmsSigGrayData && is_grey(picture);
  picture_unpremultiply(picture);
  apply_profile(picture, profile, as_grey ? TYPE_GRAY_8 | EXTRA_SH(3) : TYPE_RGBA_8);
  picture_premultiply(picture);
}

// Shrinking comes first, which leaves the other steps few pixels.
Picture develop(const Decoded *decoded, int long_side) {
  Picture picture = shrink(decoded, long_side);
  if (decoded->layout == LAYOUT_INKS)
    convert_inks(&picture, decoded->profile);
  else if (decoded->profile)
    convert_colours(&picture, decoded->profile);
  picture_turn_upright(&picture, decoded->orientation);
  return picture;
}
