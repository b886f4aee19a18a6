#include "render/gl_rasterizer.h"

#include "render/shaders.h"

// Keeps a draw short of a display's watchdog, and its buffer small.
enum { MOST_VERTICES = 1 << 24 };

int gl_longest_side(void) {
  GLint texture = 0, renderbuffer = 0, viewport[2] = {0};
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
  glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderbuffer);
  glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
  // On a longer side, a float no longer places a vertex to a small part of a pixel.
  const int precise = 16384;
  return min_int(min_int(min_int(texture, renderbuffer), min_int(viewport[0], viewport[1])),
                 precise);
}

// Returns whether there was memory for it.
static bool allocate_samples(Atlas atlas) {
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, GL_ATLAS_SAMPLES, GL_RGBA8, atlas_width(atlas),
                                   atlas_height(atlas, atlas.tiles));
  return glGetError() != GL_OUT_OF_MEMORY;
}

static bool create_atlas(GlRasterizer *rasterizer, Size size, int tiles, size_t most_pixels,
                         Error *error) {
  int longest = gl_longest_side();
  if (max_int(size.width, size.height) > longest)
    return fail(error, "OpenGL draws at most %d px here; choose a smaller --size", longest);
  GLuint samples = 0;
  glGenRenderbuffers(1, &samples);
  glBindRenderbuffer(GL_RENDERBUFFER, samples);
  Atlas atlas = atlas_plan(size.width, size.height, tiles, longest, most_pixels);
  while (!allocate_samples(atlas) && atlas.tiles > 1)
    atlas = atlas_plan(size.width, size.height, atlas.tiles / 2, longest, most_pixels);
  rasterizer->atlas = atlas;
  rasterizer->resolved =
      gl_surface_create(GL_RGBA8, atlas_width(atlas), atlas_height(atlas, atlas.tiles));
  glGenFramebuffers(1, &rasterizer->multisampled);
  glBindFramebuffer(GL_FRAMEBUFFER, rasterizer->multisampled);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, samples);
  return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
         fail(error, "OpenGL could not make a multisampled atlas; try a smaller --size");
}

GLuint gl_vertex_layout_create(GLuint vertices) {
  GLuint layout = 0;
  glGenVertexArrays(1, &layout);
  glBindVertexArray(layout);
  glBindBuffer(GL_ARRAY_BUFFER, vertices);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), NULL);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
  const void *colour = (void *)offsetof(Vertex, colour);
  glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), colour);
  glEnableVertexAttribArray(0);
  glEnableVertexAttribArray(1);
  return layout;
}

void gl_atlas_use(GLuint program, Atlas atlas, int tile_vertices) {
  glUseProgram(program);
  gl_set_int(program, "tile_vertices", tile_vertices);
  gl_set_int(program, "columns", atlas.columns);
  gl_set_pair(program, "canvas", atlas.width * SUBPIXELS, atlas.height * SUBPIXELS);
  gl_set_pair(program, "pitch", atlas.pitch * SUBPIXELS, atlas.height * SUBPIXELS);
  gl_set_pair(program, "atlas", atlas_width(atlas) * SUBPIXELS,
              atlas_height(atlas, atlas.tiles) * SUBPIXELS);
}

bool gl_rasterizer_create(GlRasterizer *rasterizer, const Brood *brood, int tiles,
                          size_t most_pixels, Error *error) {
  *rasterizer =
      (GlRasterizer){.tile_vertices = brood_tile_vertices(brood),
                     .program = gl_program_create(shader_atlas_vert, shader_atlas_frag, error)};
  tiles = clamp_int(MOST_VERTICES / rasterizer->tile_vertices, 1, tiles);
  if (!rasterizer->program ||
      !create_atlas(rasterizer, brood_canvas_size(brood), tiles, most_pixels, error))
    return false;
  rasterizer->vertices = gl_buffer_create(
      GL_ARRAY_BUFFER, gl_rasterizer_vertex_bytes(rasterizer, rasterizer->atlas.tiles),
      GL_STREAM_DRAW);
  rasterizer->layout = gl_vertex_layout_create(rasterizer->vertices);
  gl_atlas_use(rasterizer->program, rasterizer->atlas, rasterizer->tile_vertices);
  return gl_check("set up the atlas", error);
}

size_t gl_rasterizer_vertex_bytes(const GlRasterizer *rasterizer, int tiles) {
  return (size_t)tiles * (size_t)rasterizer->tile_vertices * sizeof(Vertex);
}

static void set_drawing_state(void (*set)(GLenum)) {
  set(GL_BLEND);
  for (GLenum side = 0; side < 4; side++)
    set(GL_CLIP_DISTANCE0 + side);
}

void gl_vertices_draw(GLuint layout, GLenum primitive, int count) {
  glBindVertexArray(layout);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  set_drawing_state(glEnable);
  glDrawArrays(primitive, 0, count);
  set_drawing_state(glDisable);
}

void gl_rasterizer_draw(const GlRasterizer *rasterizer, int tiles) {
  Atlas atlas = rasterizer->atlas;
  int width = atlas_width(atlas), height = atlas_height(atlas, tiles);
  glBindFramebuffer(GL_FRAMEBUFFER, rasterizer->multisampled);
  glViewport(0, 0, width, atlas_height(atlas, atlas.tiles));
  glDisable(GL_DITHER);
  glClear(GL_COLOR_BUFFER_BIT);
  glUseProgram(rasterizer->program);
  gl_vertices_draw(rasterizer->layout, GL_TRIANGLES, tiles * rasterizer->tile_vertices);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, rasterizer->resolved.framebuffer);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static void read_pixels(const GlRasterizer *rasterizer, Point corner, Size size, GLuint buffer,
                        void *pixels) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, rasterizer->resolved.framebuffer);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
  glReadPixels(corner.x, corner.y, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

void gl_rasterizer_read(const GlRasterizer *rasterizer, int tiles, GLuint buffer, void *pixels) {
  Size size = {atlas_width(rasterizer->atlas), atlas_height(rasterizer->atlas, tiles)};
  read_pixels(rasterizer, (Point){0, 0}, size, buffer, pixels);
}

void gl_rasterizer_read_tile(const GlRasterizer *rasterizer, int tile, Picture *picture) {
  read_pixels(rasterizer, atlas_corner(rasterizer->atlas, tile),
              (Size){picture->width, picture->height}, 0, picture->pixels);
}
