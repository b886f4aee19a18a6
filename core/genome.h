// A picture as a background and a stack of shapes.
#pragma once

#include "core/mutation.h"
#include "core/outline.h"

typedef struct {
  int width, height; // The canvas, in working pixels.
  Colour background; // Opaque, or else transparent black.
  int count, capacity;
  Shape *shapes; // From the bottom up.
} Genome;

Genome genome_create(int width, int height, Colour background, int capacity);
void genome_destroy(Genome *genome);

// `to` is a genome, or zeroed. It grows if it must.
void genome_copy(Genome *to, const Genome *from);

// Removes all shapes but the `most` that gain most.
void genome_keep_strongest(Genome *genome, int most);

Parent genome_as_parent(const Genome *genome);

// Puts items that stand for a parent's `count` shapes in its child's order. The one past the last
// stands for an inserted shape, and a removed one's goes there. None may be larger than a Shape.
void change_rearrange(const Change *change, void *items, int count, size_t size);

// Turns a parent into its child. It must have room for an inserted shape.
void genome_apply(Genome *genome, const Change *change);

// A raster of the canvas with the given size.
View genome_view(const Genome *genome, int width, int height);
