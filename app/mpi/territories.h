// Cutting the canvas into a box for each rank, with the borders somewhere else in every round.
#pragma once

#include "core/box.h"
#include "core/random.h"

// The work that a shape makes for the rank that owns it.
typedef struct {
  Point centre;
  float cost;
} Load;

typedef struct {
  int rank;
  double share; // Above 0.
  Box territory;
} Claim;

// Sets territories that tile the plane, and whose costs are as the shares. Every cut passes through
// `canvas`. Reorders both arrays.
void territories_cut(Box canvas, Load *loads, int load_count, Claim *claims, int claim_count,
                     Random *random);
