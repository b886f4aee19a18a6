// A sieve in the host's memory.
#pragma once

#include "core/figure.h"
#include "core/memory.h"
#include "core/sieve.h"

// For up to `capacity` shapes on a canvas with this box on the grid.
Sieve sieve_create(Box canvas, int capacity);
void sieve_destroy(Sieve *sieve);

// Takes note of the slots from `first` up to `end`, of a stack that now has `count` shapes.
void sieve_update(const Sieve *sieve, const Shape *shapes, int count, int first, int end);

// Lists the slots that meet a box, as int, and returns their number.
int sieve_list(const Sieve *sieve, Box box, int count, Buffer *slots);
