// Where detail matters.
#pragma once

#include "core/error.h"
#include "core/picture.h"

enum { MAX_FOCI = 32 };

// The centre is in shares of the width and the height, and the radius in shares of the long side.
typedef struct {
  double x, y, radius;
} Focus;

typedef struct {
  const char *mask; // A picture of any size that is bright where detail matters, or NULL.
  Focus foci[MAX_FOCI];
  int focus_count;
} Emphasis;

bool emphasis_is_given(const Emphasis *emphasis);

// Reads X,Y,RADIUS. On failure, the error says what was expected.
bool emphasis_add_focus(Emphasis *emphasis, const char *text, Error *error);

// Makes a Problem's weights for a picture. They have no pixels if no emphasis is given.
bool weights_create(const Emphasis *emphasis, const Picture *picture, Picture *weights,
                    Error *error);

// Weights under which nothing stands out, to paint on.
Picture weights_even(Size size);

// Raises the weights as a focus would, or lowers them likewise.
void weights_paint(Picture *weights, Focus dab, bool erases);

// The mask that gives these weights.
Picture weights_as_mask(const Picture *weights);
