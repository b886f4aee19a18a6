// Chooses a few colours to stand for many. Alpha is ignored.
#pragma once

#include "core/shape.h"

enum { QUANTIZER_MOST_COLOURS = 255 };

typedef struct Quantizer Quantizer;

Quantizer *quantizer_create(void);
void quantizer_destroy(Quantizer *quantizer);

// Forgets the colours that were added.
void quantizer_clear(Quantizer *quantizer);
void quantizer_add(Quantizer *quantizer, Colour colour);

// Fills the table with the red, green and blue of each chosen colour, and returns their number.
int quantizer_choose(Quantizer *quantizer, uint8_t (*table)[3]);

// The place in that table for a colour that was added.
int quantizer_look_up(const Quantizer *quantizer, Colour colour);
