#include "app/picture_file.h"

#include <SDL_image.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/problem.h"

static SDL_Surface *decode(const char *path, Error *error) {
  struct stat status;
  if (stat(path, &status) != 0 || S_ISDIR(status.st_mode)) {
    fail(error, "%s", strerror(access(path, F_OK) != 0 ? errno : EISDIR));
    return NULL;
  }
  SDL_Surface *decoded = IMG_Load(path);
  SDL_Surface *rgba = decoded ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
  if (!rgba)
    fail(error, "%s", IMG_GetError());
  SDL_FreeSurface(decoded);
  return rgba;
}

static bool shrink(const Picture *whole, int long_side, Picture *picture, Error *error) {
  int own = max_int(whole->width, whole->height);
  long_side = long_side ? min_int(long_side, own) : own;
  if (long_side > MAX_WORKING_SIZE)
    return fail(error, "it is %d px long, and the most to work at is %d; choose a --size", own,
                MAX_WORKING_SIZE);
  *picture = picture_resize(whole, size_with_long_side(whole->width, whole->height, long_side));
  return true;
}

bool picture_load(const char *path, int long_side, Picture *picture, Error *error) {
  SDL_Surface *surface = decode(path, error);
  bool loaded = false;
  if (surface) {
    Picture whole = {surface->w, surface->h, surface->pixels};
    picture_premultiply(&whole);
    loaded = shrink(&whole, long_side, picture, error);
    SDL_FreeSurface(surface);
  }
  return loaded || fail(error, "cannot read %s: %s", path, error->message);
}
