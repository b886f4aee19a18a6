// Draws a pass of genomes in one call, into a multisampled atlas, and resolves that.
// Its context must be current. The first row of the atlas is the top of the pictures.
#pragma once

#include "core/atlas.h"
#include "core/triangles.h"
#include "render/gl_objects.h"

// What the atlas costs for each pixel: its samples, the resolved texture and a pixel buffer.
enum { GL_ATLAS_SAMPLES = 4, GL_ATLAS_BYTES_PER_PIXEL = 4 * (GL_ATLAS_SAMPLES + 2) };

typedef struct {
  Atlas atlas;
  int tile_vertices;
  GLuint program, layout;
  GLuint vertices; // A buffer of `tile_vertices` Vertex for each tile, for the caller to fill.
  GLuint multisampled;
  GlSurface resolved;
} GlRasterizer;

// Makes room for `tiles` of the brood's children, or fewer if the limits or the memory demand.
bool gl_rasterizer_create(GlRasterizer *rasterizer, const Brood *brood, int tiles,
                          size_t most_pixels, Error *error);

size_t gl_rasterizer_vertex_bytes(const GlRasterizer *rasterizer, int tiles);

void gl_rasterizer_draw(const GlRasterizer *rasterizer, int tiles);

// Copies the rows that hold `tiles` tiles into a pixel buffer, or, if that is 0, to `pixels`.
void gl_rasterizer_read(const GlRasterizer *rasterizer, int tiles, GLuint buffer, void *pixels);

void gl_rasterizer_read_tile(const GlRasterizer *rasterizer, int tile, Picture *picture);

// The parts that the preview shares. `program` is made of the atlas shaders, and `vertices` is a
// buffer of Vertex.
int gl_longest_side(void);
GLuint gl_vertex_layout_create(GLuint vertices);
void gl_atlas_use(GLuint program, Atlas atlas, int tile_vertices);
void gl_vertices_draw(GLuint layout, GLenum primitive, int count);
