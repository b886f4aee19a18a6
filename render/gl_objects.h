// Making OpenGL's objects. They are freed with their context.
#pragma once

#include "core/stopwatch.h"
#include "render/gl_context.h"

// A texture, and a framebuffer that draws into it.
typedef struct {
  GLuint texture, framebuffer;
} GlSurface;

// Timer queries on a GPU. Software's are wrong, so there it waits and reads the clock.
typedef struct {
  Timer base;
  GLuint query;
  double started;
} GlTimer;

// The sources have no #version line. Returns 0 on failure.
GLuint gl_program_create(const char *vertex_source, const char *fragment_source, Error *error);

// These set a uniform of the program in use.
void gl_set_int(GLuint program, const char *name, int value);
void gl_set_pair(GLuint program, const char *name, int x, int y);

// The format is GL_RGBA8 or GL_RG32UI. `pixels` may be NULL.
GLuint gl_texture_create(GLenum format, int width, int height, const void *pixels);
GlSurface gl_surface_create(GLenum format, int width, int height);

// Leaves `target` unbound.
GLuint gl_buffer_create(GLenum target, size_t bytes, GLenum usage);

GlTimer gl_timer_create(const GlContext *context);
