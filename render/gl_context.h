// OpenGL 3.3 with no display, through EGL. libEGL is loaded on first use.
#pragma once

#include <glad/gl.h>

#include "core/engine.h"

enum { GL_NO_CUDA_DEVICE = -1 };

// Zero is an empty one.
typedef struct {
  void *display, *handle;
  Device device;
  int cuda_device; // As the driver reports it, or GL_NO_CUDA_DEVICE.
} GlContext;

// The number of EGL devices, or 0 with the reason.
int gl_device_count(Error *error);

// Whether a device is a real GPU, which this tells without starting its driver.
bool gl_device_is_hardware(int device);

// Makes a context current on a device. Real GPUs are numbered before software.
bool gl_context_create(GlContext *context, int device, Error *error);
void gl_context_destroy(GlContext *context);

// For a context that was made elsewhere, and is current. Any thread may call it.
void gl_load_functions(GLADloadfunc find);

// Makes the context current on this thread, unless it is already.
void gl_context_use(const GlContext *context);

// Fails if OpenGL has seen an error since the last check. `doing` is such as "draw the atlas".
bool gl_check(const char *doing, Error *error);
