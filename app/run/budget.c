#include "app/run/budget.h"

enum {
  FIRST_CYCLE = 4,
  // A cycle that the clock ends is given this many positions.
  CLOCK_POSITIONS = 1 << 30,
  // An error that this many default runs do not reach is out of the shapes' reach.
  PATIENCE = 16,
  // The error is measured about this many times each time that the run's length doubles.
  CHECKS_PER_DOUBLING = 8,
};

static int64_t default_generations(const Problem *problem) {
  double shapes = problem->options.shapes;
  // There is little to search for where the shapes are nearly as many as the pixels.
  double share = fmin(1, (double)picture_area(problem->target) / shapes / 32);
  if (problem->options.mutation == MUTATION_RANDOM)
    return (int64_t)(100 * share * shapes) + 100;
  // A figure's visit makes fewer tries than a polygon's, since it gains more from frequent refits.
  if (problem->rules.kinds & ~kinds_with_form(FORM_POLYGON))
    share *= 2;
  // Many shapes settle in fewer visits each, since each has less to find.
  return (int64_t)(250 * share * pow(fmin(1, 200 / shapes), 1.0 / 3)) + 2;
}

Budget budget_with_defaults(Budget budget, const Problem *problem) {
  if (budget.generations == 0 && budget.seconds == 0)
    budget.generations = default_generations(problem) * (budget.rmse > 0 ? PATIENCE : 1);
  return budget;
}

static void start_cycle(Pace *pace, int64_t length) {
  Budget budget = pace->budget;
  int64_t left = budget.generations - pace->generation;
  // This cycle and the next would take three times its length, and six times the run so far.
  bool no_room_for_two = (budget.generations > 0 && left < 3 * length) ||
                         (budget.seconds > 0 && budget.seconds < 7 * pace->seconds);
  bool has_fixed_end = budget.rmse == 0 && (budget.generations > 0 || budget.seconds > 0);
  pace->cycle_is_last = has_fixed_end || no_room_for_two;
  pace->cycle_start = pace->generation;
  pace->cycle_start_seconds = pace->seconds;
  pace->cycle_length = !pace->cycle_is_last ? length : budget.generations > 0 ? left : 0;
}

bool budgets_are_equal(Budget a, Budget b) {
  return a.generations == b.generations && a.seconds == b.seconds && a.rmse == b.rmse;
}

Pace pace_start(Budget budget) {
  Pace pace = {0};
  pace_extend(&pace, budget);
  return pace;
}

void pace_extend(Pace *pace, Budget more) {
  pace->budget = (Budget){more.generations > 0 ? pace->generation + more.generations : 0,
                          more.seconds > 0 ? pace->seconds + more.seconds : 0, more.rmse};
  // What a run has reached took about this long, and a shorter cycle would not better it.
  start_cycle(pace, pace->generation > FIRST_CYCLE ? pace->generation : FIRST_CYCLE);
}

bool pace_is_sound(const Pace *pace) {
  Budget budget = pace->budget;
  int64_t end = pace->cycle_start + pace->cycle_length;
  if (pace->generation < pace->cycle_start || pace->seconds < pace->cycle_start_seconds)
    return false;
  if (!pace->cycle_is_last)
    return pace->generation < end;
  return budget.generations > 0 ? end == budget.generations && pace->generation <= end
                                : pace->cycle_length == 0 && budget.seconds > 0;
}

static bool follows_clock(const Pace *pace) {
  return pace->cycle_is_last && pace->budget.seconds > 0;
}

Phase pace_phase(const Pace *pace) {
  Phase phase = {(uint64_t)pace->generation, pace->generation - pace->cycle_start,
                 pace->cycle_length};
  if (!follows_clock(pace))
    return phase;
  double by_clock = (pace->seconds - pace->cycle_start_seconds) /
                    (pace->budget.seconds - pace->cycle_start_seconds);
  if (phase.length > 0 && phase_progress(phase) >= by_clock)
    return phase;
  return (Phase){phase.generation, (int64_t)(fmin(by_clock, 1) * (CLOCK_POSITIONS - 1)),
                 CLOCK_POSITIONS};
}

int64_t pace_stride(const Pace *pace) {
  int64_t stride = pace->cycle_length > 0
                       ? pace->cycle_start + pace->cycle_length - pace->generation
                       : INT64_MAX;
  if (pace->budget.rmse > 0) {
    // Checks fall on the same generations whatever the clock does, and so does the run's end.
    int64_t interval = 1;
    while (interval * 2 * CHECKS_PER_DOUBLING <= pace->generation)
      interval *= 2;
    int64_t to_check = interval - pace->generation % interval;
    stride = to_check < stride ? to_check : stride;
  }
  return stride;
}

void pace_advance(Pace *pace, int generations, double seconds) {
  pace->generation += generations;
  pace->seconds += seconds;
  if (!pace->cycle_is_last && pace->generation == pace->cycle_start + pace->cycle_length)
    start_cycle(pace, 2 * pace->cycle_length);
}

double pace_progress(const Pace *pace) {
  Budget budget = pace->budget;
  double counted = budget.generations ? (double)pace->generation / (double)budget.generations : 0;
  double timed = budget.seconds > 0 ? pace->seconds / budget.seconds : 0;
  return fmin(1, fmax(counted, timed));
}
