// How long a run goes on, and where each generation stands in its annealing.
#pragma once

#include "core/annealing.h"
#include "core/problem.h"

// A run ends at the first of these that it meets. Zero is no limit.
typedef struct {
  int64_t generations;
  double seconds;
  double rmse;
} Budget;

// A run anneals once over its whole budget. With no end in sight, or one that may come at any
// time, it anneals in cycles of doubling length, and stretches the last to fit what is left.
typedef struct {
  Budget budget;
  int64_t generation;                // Those done so far.
  double seconds;                    // Spent so far.
  int64_t cycle_start, cycle_length; // The length is 0 if only the clock ends the cycle.
  bool cycle_is_last;
  double cycle_start_seconds;
} Pace;

// Fills in what the user left out: with no limit at all, the default number of generations, and
// with only an error to reach, the number after which to give up.
Budget budget_with_defaults(Budget budget, const Problem *problem);

bool budgets_are_equal(Budget a, Budget b);

Pace pace_start(Budget budget);

// Starts a new cycle, with a budget that counts from now on.
void pace_extend(Pace *pace, Budget more);

// Whether these functions could have made it.
bool pace_is_sound(const Pace *pace);

Phase pace_phase(const Pace *pace);

// The most generations that may run from the present phase before the pace is asked again.
int64_t pace_stride(const Pace *pace);

void pace_advance(Pace *pace, int generations, double seconds);

// The share of the generations or the time that is used, from 0 to 1.
double pace_progress(const Pace *pace);
