#include "render/gl_scorer.h"

#include "render/shaders.h"

// Each stage sums blocks of this side.
enum { BLOCK = 8 };

static Size reduced(Size size) {
  return (Size){divide_up(size.width, BLOCK), divide_up(size.height, BLOCK)};
}

static GLuint texture_of(const Picture *picture) {
  return picture ? gl_texture_create(GL_RGBA8, picture->width, picture->height, picture->pixels)
                 : 0;
}

bool gl_scorer_create(GlScorer *scorer, const Problem *problem, Atlas atlas, int children,
                      Error *error) {
  // A pass writes whole rows of scores, so the last may run over.
  size_t score_bytes = (size_t)(children + atlas.columns) * sizeof(uint64_t);
  Picture goal = problem_goal(problem);
  *scorer =
      (GlScorer){.difference = gl_program_create(shader_screen_vert, shader_difference_frag, error),
                 .reduce = gl_program_create(shader_screen_vert, shader_reduce_frag, error),
                 .target = texture_of(&goal),
                 .weights = texture_of(problem->weights),
                 .scores = gl_buffer_create(GL_PIXEL_PACK_BUFFER, score_bytes, GL_STREAM_READ)};
  picture_destroy(&goal);
  if (!scorer->difference || !scorer->reduce)
    return false;
  Size size = {atlas.width, atlas.height};
  for (int side = 0; side < 2; side++) {
    size = reduced(size);
    scorer->sums[side] = gl_surface_create(GL_RG32UI, size.width * atlas.columns,
                                           size.height * atlas_rows(atlas, atlas.tiles));
  }
  glUseProgram(scorer->difference);
  gl_set_int(scorer->difference, "target", 1);
  gl_set_int(scorer->difference, "weights", 2);
  gl_set_int(scorer->difference, "weighted", scorer->weights != 0);
  return gl_check("set up the scorer", error);
}

static void bind_texture(GLenum unit, GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture);
}

// `tiles` counts columns and rows of them. Returns a tile's size in the result.
static Size sum_blocks(GLuint program, GLuint source, Size size, int pitch, GlSurface result,
                       Size tiles) {
  Size result_size = reduced(size);
  glUseProgram(program);
  gl_set_int(program, "block", BLOCK);
  gl_set_pair(program, "source_size", size.width, size.height);
  gl_set_pair(program, "source_pitch", pitch, size.height);
  gl_set_pair(program, "result_size", result_size.width, result_size.height);
  bind_texture(0, source);
  glBindFramebuffer(GL_FRAMEBUFFER, result.framebuffer);
  glViewport(0, 0, result_size.width * tiles.width, result_size.height * tiles.height);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  return result_size;
}

void gl_scorer_score(const GlScorer *scorer, const GlRasterizer *rasterizer, Pass pass) {
  Atlas atlas = rasterizer->atlas;
  Size tiles = {atlas.columns, atlas_rows(atlas, pass.count)};
  bind_texture(1, scorer->target);
  bind_texture(2, scorer->weights);
  Size size = sum_blocks(scorer->difference, rasterizer->resolved.texture,
                         (Size){atlas.width, atlas.height}, atlas.pitch, scorer->sums[0], tiles);
  for (int side = 0; size.width > 1 || size.height > 1; side = !side)
    size = sum_blocks(scorer->reduce, scorer->sums[side].texture, size, size.width,
                      scorer->sums[!side], tiles);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, scorer->scores);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
  void *offset = (void *)((size_t)pass.first * sizeof(uint64_t));
  glReadPixels(0, 0, tiles.width, tiles.height, GL_RG_INTEGER, GL_UNSIGNED_INT, offset);
  glFlush();
}

void gl_scorer_read(const GlScorer *scorer, uint64_t *scores, int children) {
  glBindBuffer(GL_PIXEL_PACK_BUFFER, scorer->scores);
  glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, (GLsizeiptr)((size_t)children * sizeof *scores),
                     scores);
}
