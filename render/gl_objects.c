#include "render/gl_objects.h"

#include <omp.h>

static bool attach(GLuint program, GLenum kind, const char *source, Error *error) {
  GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 2, (const char *[]){"#version 330 core\n", source}, NULL);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  glGetShaderInfoLog(shader, sizeof error->message, NULL, error->message);
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return compiled;
}

GLuint gl_program_create(const char *vertex_source, const char *fragment_source, Error *error) {
  GLuint program = glCreateProgram();
  GLint linked = 0;
  Error log = {""};
  if (attach(program, GL_VERTEX_SHADER, vertex_source, &log) &&
      attach(program, GL_FRAGMENT_SHADER, fragment_source, &log)) {
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log.message, NULL, log.message);
  }
  if (!linked)
    fail(error, "OpenGL could not build a shader: %s", log.message);
  return linked ? program : 0;
}

void gl_set_int(GLuint program, const char *name, int value) {
  glUniform1i(glGetUniformLocation(program, name), value);
}

void gl_set_pair(GLuint program, const char *name, int x, int y) {
  glUniform2i(glGetUniformLocation(program, name), x, y);
}

GLuint gl_texture_create(GLenum format, int width, int height, const void *pixels) {
  GLuint texture = 0;
  bool bytes = format == GL_RGBA8;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, bytes ? GL_RGBA : GL_RG_INTEGER,
               bytes ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT, pixels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  return texture;
}

GlSurface gl_surface_create(GLenum format, int width, int height) {
  GlSurface surface = {gl_texture_create(format, width, height, NULL), 0};
  glGenFramebuffers(1, &surface.framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, surface.texture, 0);
  return surface;
}

GLuint gl_buffer_create(GLenum target, size_t bytes, GLenum usage) {
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(target, buffer);
  glBufferData(target, (GLsizeiptr)bytes, NULL, usage);
  glBindBuffer(target, 0);
  return buffer;
}

static void start_query(Timer *timer) { glBeginQuery(GL_TIME_ELAPSED, ((GlTimer *)timer)->query); }

static double stop_query(Timer *timer) {
  GLuint64 nanoseconds = 0;
  glEndQuery(GL_TIME_ELAPSED);
  glGetQueryObjectui64v(((GlTimer *)timer)->query, GL_QUERY_RESULT, &nanoseconds);
  return 1e-9 * (double)nanoseconds;
}

static void start_clock(Timer *timer) { ((GlTimer *)timer)->started = omp_get_wtime(); }

static double stop_clock(Timer *timer) {
  glFinish();
  return omp_get_wtime() - ((GlTimer *)timer)->started;
}

GlTimer gl_timer_create(const GlContext *context) {
  GlTimer timer = {.base = context->device.is_software ? (Timer){start_clock, stop_clock}
                                                       : (Timer){start_query, stop_query}};
  glGenQueries(1, &timer.query);
  return timer;
}
