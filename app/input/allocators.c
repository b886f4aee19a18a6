#include "app/input/allocators.h"

#include <SDL_stdinc.h>
#include <lcms2_plugin.h>

#include "core/memory.h"

static void *allocate_for_cms(cmsContext context, cmsUInt32Number size) {
  (void)context;
  return memory_allocate_bytes(size);
}

static void *resize_for_cms(cmsContext context, void *memory, cmsUInt32Number size) {
  (void)context;
  return memory_resize(memory, size);
}

static void free_for_cms(cmsContext context, void *memory) {
  (void)context;
  free(memory);
}

void allocators_install(void) {
  static cmsPluginMemHandler plugin = {
      .base = {cmsPluginMagicNumber, LCMS_VERSION, cmsPluginMemHandlerSig, NULL},
      .MallocPtr = allocate_for_cms,
      .FreePtr = free_for_cms,
      .ReallocPtr = resize_for_cms};
  cmsPlugin(&plugin);
  SDL_SetMemoryFunctions(memory_allocate_bytes, memory_allocate, memory_resize, free);
}

static void *allocate_for_exif(ExifLong size) { return memory_allocate_bytes(size); }

static void *resize_for_exif(void *memory, ExifLong size) { return memory_resize(memory, size); }

ExifMem *allocators_for_exif(void) {
  return exif_mem_new(allocate_for_exif, resize_for_exif, free);
}
