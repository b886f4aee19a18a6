// Draws a genome and its target in a window, at the window's own resolution. The window's context
// must be current. Boxes are in the window's pixels, from the top left.
#pragma once

#include "core/genome.h"
#include "core/memory.h"
#include "render/gl_objects.h"

typedef struct {
  Box pane;  // Nothing is drawn outside it.
  Box place; // Of the whole picture, which may overhang the pane.
} Framing;

// As preview.frag numbers them.
typedef enum { LAYER_PICTURE, LAYER_SHAPES, LAYER_ERROR } LayerKind;

typedef struct {
  LayerKind kind;
  GLuint picture; // The texture to show, or to compare the shapes with.
  GLuint weights; // A texture to tint with, or 0.
} Layer;

// Its objects are freed with the context.
typedef struct {
  GLuint shapes_program, layer_program, layout, vertices;
  GLuint screen; // A layout with no attributes.
  GLuint samples, multisampled;
  GlSurface resolved;
  Size size;        // Of the pane that the shapes were drawn for.
  int longest_side; // That a picture's place may have.
  Buffer scratch;
} GlPreview;

// Destroy it afterwards, also on failure.
bool gl_preview_create(GlPreview *preview, Error *error);
void gl_preview_destroy(GlPreview *preview);

// Replaces a texture, or 0, with one that is smooth at any scale.
void gl_preview_upload(GLuint *texture, const Picture *picture);

// Fills the window.
void gl_preview_clear(Colour colour);

// Rasterizes a genome, or only its shapes' edges, and keeps that for the layers that need it.
void gl_preview_draw(GlPreview *preview, const Genome *genome, Framing framing, bool as_outlines);

// Draws the part of a layer that lies in `clip` into a window of the given height.
void gl_preview_show(const GlPreview *preview, Layer layer, Framing framing, Box clip, int height);
