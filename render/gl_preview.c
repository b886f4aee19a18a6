#include "render/gl_preview.h"

#include "render/gl_rasterizer.h"
#include "render/shaders.h"

static const Colour OUTLINES_GROUND = {10, 11, 14, 255};

bool gl_preview_create(GlPreview *preview, Error *error) {
  *preview = (GlPreview){
      .shapes_program = gl_program_create(shader_atlas_vert, shader_atlas_frag, error),
      .layer_program = gl_program_create(shader_screen_vert, shader_preview_frag, error),
      .vertices = gl_buffer_create(GL_ARRAY_BUFFER, 0, GL_STREAM_DRAW),
      .resolved = gl_surface_create(GL_RGBA8, 1, 1),
      .longest_side = gl_longest_side()};
  preview->layout = gl_vertex_layout_create(preview->vertices);
  glGenVertexArrays(1, &preview->screen);
  glGenRenderbuffers(1, &preview->samples);
  glGenFramebuffers(1, &preview->multisampled);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return preview->shapes_program && preview->layer_program && gl_check("set up the preview", error);
}

void gl_preview_destroy(GlPreview *preview) { buffer_release(&preview->scratch); }

void gl_preview_upload(GLuint *texture, const Picture *picture) {
  glDeleteTextures(1, texture);
  *texture = gl_texture_create(GL_RGBA8, picture->width, picture->height, picture->pixels);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void gl_preview_clear(Colour colour) {
  glClearBufferfv(GL_COLOR, 0,
                  (GLfloat[]){(float)colour.red / 255, (float)colour.green / 255,
                              (float)colour.blue / 255, (float)colour.alpha / 255});
}

static void bind_samples(GlPreview *preview, Size size) {
  glBindFramebuffer(GL_FRAMEBUFFER, preview->multisampled);
  if (size.width == preview->size.width && size.height == preview->size.height)
    return;
  preview->size = size;
  glBindRenderbuffer(GL_RENDERBUFFER, preview->samples);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, GL_ATLAS_SAMPLES, GL_RGBA8, size.width,
                                   size.height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                            preview->samples);
  glBindTexture(GL_TEXTURE_2D, preview->resolved.texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               NULL);
}

// Even a black shape's edge must show on the dark ground.
static uint8_t lighten(uint8_t channel) { return (uint8_t)(48 + channel * (255 - 48) / 255); }

static Vertex *put_edges(const Contour *contour, Vertex *out) {
  Colour own = contour->shape->colour;
  Colour colour = {lighten(own.red), lighten(own.green), lighten(own.blue), 220};
  for (int index = 0; index < contour->facets.count; index++) {
    *out++ = (Vertex){contour_corner(contour, index), colour};
    *out++ = (Vertex){contour_corner(contour, contour_next(contour, index)), colour};
  }
  return out;
}

static int upload_vertices(GlPreview *preview, const Genome *genome, View view, bool as_outlines) {
  size_t corners = 1;
  for (int slot = 0; slot < genome->count; slot++)
    corners += (size_t)contour_to_draw(&genome->shapes[slot], view).facets.count;
  Vertex *vertices = buffer_reserve(&preview->scratch, 3 * corners, sizeof(Vertex)),
         *end = vertices;
  for (int slot = 0; slot < genome->count; slot++) {
    Contour contour = contour_to_draw(&genome->shapes[slot], view);
    end = as_outlines ? put_edges(&contour, end) : contour_triangulate(&contour, end);
  }
  int count = (int)(end - vertices);
  glBindBuffer(GL_ARRAY_BUFFER, preview->vertices);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)((size_t)count * sizeof(Vertex)), vertices,
               GL_STREAM_DRAW);
  return count;
}

// The genome is the only tile of an atlas, and the viewport zooms and pans it.
void gl_preview_draw(GlPreview *preview, const Genome *genome, Framing framing, bool as_outlines) {
  Box pane = framing.pane, place = framing.place;
  Size size = {box_width(pane), box_height(pane)};
  Colour ground = as_outlines ? OUTLINES_GROUND : genome->background;
  int count = upload_vertices(
      preview, genome, genome_view(genome, box_width(place), box_height(place)), as_outlines);
  bind_samples(preview, size);
  gl_preview_clear(ground);
  glViewport(place.left - pane.left, place.top - pane.top, box_width(place), box_height(place));
  gl_atlas_use(preview->shapes_program, (Atlas){genome->width, genome->height, genome->width, 1, 1},
               count + 1);
  gl_vertices_draw(preview->layout, as_outlines ? GL_LINES : GL_TRIANGLES, count);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, preview->resolved.framebuffer);
  glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

static void bind_texture(GLuint program, const char *name, int unit, GLuint texture) {
  gl_set_int(program, name, unit);
  glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
  glBindTexture(GL_TEXTURE_2D, texture);
}

void gl_preview_show(const GlPreview *preview, Layer layer, Framing framing, Box clip, int height) {
  Box place = framing.place, seen = box_intersect(box_intersect(framing.pane, place), clip);
  if (box_is_empty(seen))
    return;
  GLuint program = preview->layer_program;
  glUseProgram(program);
  gl_set_int(program, "kind", (int)layer.kind);
  gl_set_int(program, "is_tinted", layer.weights != 0);
  gl_set_int(program, "height", height);
  gl_set_pair(program, "pane", framing.pane.left, framing.pane.top);
  gl_set_pair(program, "corner", place.left, place.top);
  gl_set_pair(program, "size", box_width(place), box_height(place));
  bind_texture(program, "weights", 2, layer.weights);
  bind_texture(program, "shapes", 1, preview->resolved.texture);
  bind_texture(program, "picture", 0, layer.picture);
  glViewport(seen.left, height - seen.bottom, box_width(seen), box_height(seen));
  glBindVertexArray(preview->screen);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}
