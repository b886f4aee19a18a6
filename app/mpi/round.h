// Planning a round: which shapes die, and what each rank is to do before the next exchange.
#pragma once

#include "app/mpi/parcel.h"

typedef struct {
  Portion portion;
  int delay;       // Its generations start this many after the round's.
  int generations; // 0 if it sits the round out.
} Task;

// The most ranks that a round has work for.
int round_most_ranks(const Genome *genome);

// Whether the genome is short of shapes, so that its generation needs another round.
bool round_is_growing(const Problem *problem, const Genome *genome);

// How many of the `wanted` generations one round can hold.
int round_generations(const Problem *problem, int wanted);

// Puts the phase, a task for each of the ranks, and the edits that come before those. Sets the
// share of a rank that gets no work to 0.
void round_put_plan(Parcel *plan, const Problem *problem, const Genome *genome, Phase phase,
                    int generations, double *shares, int ranks);

// Takes a plan, applies its edits to the genome, and returns one rank's task and its first phase.
Task round_take_plan(Parcel *plan, Genome *genome, int rank, int ranks, Phase *phase);
