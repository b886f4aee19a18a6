// Which shapes die, and where their successors are born.
#pragma once

#include "core/cpu/stack.h"
#include "core/portion.h"

// The gain of the shape at the lower quartile, or 0 with no shapes.
float typical_gain(const Genome *genome);

// Sets a flag for each shape, and returns the number that are doomed. None of those gains more
// than `typical`.
int rebirth_choose(const Genome *genome, Phase phase, float typical, Random *random, bool *doomed);

// A cradle where the error is high, for a picture that will have `shapes` shapes.
Cradle rebirth_place(const Stack *stack, const Portion *portion, int shapes, Random *random);
