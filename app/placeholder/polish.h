// Rounding a genome to a sketch, and winning back what that loses.
#pragma once

#include "app/placeholder/sketch.h"
#include "core/problem.h"

// Units of the sketch's grid to a step of the genome's.
Spot polish_scale(const Sketch *sketch, const Genome *genome);

// Gives a sketch with no glyphs, which must fit `max_bytes`, those of the genome's shapes that fit
// too. They keep the problem's rules.
void polish_sketch(Sketch *sketch, const Genome *genome, const Problem *problem, int max_bytes);
