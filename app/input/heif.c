// HEIC and AVIF. libheif and its codecs take longer to load than a small picture takes to evolve,
// so they are loaded only for such a file.
#include "app/input/formats.h"

#include <dlfcn.h>
#include <libheif/heif.h>
#include <pthread.h>

#include "core/memory.h"

// clang-format off
#define HEIF_FUNCTIONS(EACH) \
  EACH(init) EACH(context_alloc) EACH(context_free) EACH(context_read_from_memory_without_copy) \
  EACH(context_get_primary_image_handle) EACH(image_handle_release) EACH(image_handle_get_width) \
  EACH(image_handle_get_height) EACH(image_handle_has_alpha_channel) \
  EACH(image_handle_is_premultiplied_alpha) EACH(image_handle_get_raw_color_profile_size) \
  EACH(image_handle_get_raw_color_profile) EACH(image_handle_get_nclx_color_profile) \
  EACH(nclx_color_profile_free) EACH(decode_image) EACH(image_release) EACH(image_get_width) \
  EACH(image_get_height) EACH(image_get_plane)
// clang-format on
#define DECLARE(name) __typeof__(heif_##name) *(name);
#define RESOLVE(name) resolve(library, "heif_" #name, (void **)&heif.name);

static struct {
  HEIF_FUNCTIONS(DECLARE)
  Error absence; // Empty if the library is there.
} heif;

static void resolve(void *library, const char *name, void **function) {
  *function = dlsym(library, name);
  if (!*function)
    fail(&heif.absence, "%s", dlerror());
}

static void load_library(void) {
  void *library = dlopen("libheif.so.1", RTLD_LAZY);
  if (!library) {
    fail(&heif.absence, "%s", dlerror());
    return;
  }
  HEIF_FUNCTIONS(RESOLVE)
  // Without a handler for C++'s operator new, libheif aborts when memory runs out.
  void (*set_new_handler)(void (*handler)(void)) = NULL;
  resolve(library, "_ZSt15set_new_handlerPFvvE", (void **)&set_new_handler);
  if (heif.absence.message[0])
    return;
  set_new_handler(memory_run_out);
  heif.init(NULL);
}

static bool succeeded(struct heif_error result, Error *error) {
  return result.code == heif_error_Ok ||
         fail(error, "it is truncated, damaged or of an unusual kind (%.*s)",
              (int)strcspn(result.message, "\n"), result.message);
}

static cmsHPROFILE profile_with_primaries(const struct heif_color_profile_nclx *codes) {
  static const double srgb_curve[] = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
  cmsCIExyY white = {codes->color_primary_white_x, codes->color_primary_white_y, 1};
  cmsCIExyYTRIPLE primaries = {{codes->color_primary_red_x, codes->color_primary_red_y, 1},
                               {codes->color_primary_green_x, codes->color_primary_green_y, 1},
                               {codes->color_primary_blue_x, codes->color_primary_blue_y, 1}};
  cmsToneCurve *curve = cmsBuildParametricToneCurve(NULL, 4, srgb_curve);
  cmsHPROFILE profile =
      cmsCreateRGBProfile(&white, &primaries, (cmsToneCurve *[]){curve, curve, curve});
  cmsFreeToneCurve(curve);
  return profile;
}

// A file may name its colour space by code numbers, in place of a profile.
static bool read_colour_codes(const struct heif_image_handle *handle, Decoded *decoded,
                              Error *error) {
  struct heif_color_profile_nclx *codes = NULL;
  if (heif.image_handle_get_nclx_color_profile(handle, &codes).code != heif_error_Ok)
    return true;
  if (codes->color_primaries > heif_color_primaries_unspecified)
    decoded->profile = profile_with_primaries(codes);
  bool is_hdr =
      codes->transfer_characteristics == heif_transfer_characteristic_ITU_R_BT_2100_0_PQ ||
      codes->transfer_characteristics == heif_transfer_characteristic_ITU_R_BT_2100_0_HLG;
  heif.nclx_color_profile_free(codes);
  return !is_hdr || fail(error, "it is HDR (PQ or HLG); export it in standard range first");
}

static bool read_colour_space(const struct heif_image_handle *handle, Decoded *decoded,
                              Error *error) {
  size_t size = heif.image_handle_get_raw_color_profile_size(handle);
  uint8_t *icc = memory_allocate(size, 1);
  if (size > 0 && heif.image_handle_get_raw_color_profile(handle, icc).code == heif_error_Ok)
    decoded_read_profile(decoded, (Bytes){icc, size});
  free(icc);
  return decoded->profile || read_colour_codes(handle, decoded, error);
}

static void release_image(void *image) { heif.image_release(image); }

// libheif turns the picture upright itself.
static bool load(const struct heif_image_handle *handle, Decoded *decoded, Error *error) {
  bool has_alpha = heif.image_handle_has_alpha_channel(handle);
  enum heif_chroma chroma = has_alpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB;
  struct heif_image *image = NULL;
  if (!succeeded(heif.decode_image(handle, &image, heif_colorspace_RGB, chroma, NULL), error))
    return false;
  decoded->owner = image;
  decoded->release = release_image;
  if (heif.image_handle_is_premultiplied_alpha(handle))
    decoded->layout = LAYOUT_PREMULTIPLIED;
  int pitch = 0;
  uint8_t *pixels = heif.image_get_plane(image, heif_channel_interleaved, &pitch);
  Size size = {heif.image_get_width(image, heif_channel_interleaved),
               heif.image_get_height(image, heif_channel_interleaved)};
  return decoded_borrow(decoded, pixels, size, pitch,
                        has_alpha ? SDL_PIXELFORMAT_RGBA32 : SDL_PIXELFORMAT_RGB24, error);
}

bool decode_heif(const FileBytes *file, Decoded *decoded, Error *error) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load_library);
  if (heif.absence.message[0])
    return fail(error, "HEIC and AVIF need libheif (%s)", heif.absence.message);
  Bytes bytes = file->bytes;
  struct heif_context *context = heif.context_alloc();
  struct heif_image_handle *handle = NULL;
  bool loaded =
      succeeded(heif.context_read_from_memory_without_copy(context, bytes.data, bytes.size, NULL),
                error) &&
      succeeded(heif.context_get_primary_image_handle(context, &handle), error) &&
      decoded_admit(decoded, heif.image_handle_get_width(handle),
                    heif.image_handle_get_height(handle), error) &&
      read_colour_space(handle, decoded, error) && load(handle, decoded, error);
  heif.image_handle_release(handle);
  heif.context_free(context);
  return loaded;
}
