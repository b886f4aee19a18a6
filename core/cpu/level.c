#include "core/cpu/level.h"

// How often the area can be halved before a shape has only this many pixels.
static float halvings_to(const Problem *problem, float pixels) {
  return log2f((float)picture_area(problem->target) / (float)problem->options.shapes / pixels);
}

int level_finest(const Problem *problem) {
  return max_int(0, (int)halvings_to(problem, FINE_PIXELS));
}

int level_for_phase(const Problem *problem, Phase phase) {
  // More vertices make shorter edges, which need finer pixels.
  float detail = (float)problem->rules.vertices / SHAPE_MIN_VERTICES;
  float pixels = phase.length <= SHORT_CYCLE ? HASTY_PIXELS : COARSE_PIXELS * detail * detail;
  float coarsest = max_float(0, roundf(halvings_to(problem, pixels)));
  float share =
      clamp_float((phase_progress(phase) - REFINE_START) / (REFINE_END - REFINE_START), 0, 1);
  return round_to_int(blend(coarsest, (float)level_finest(problem), share));
}

bool level_select(Level *level, const Problem *problem, const Kernels *kernels, int halvings) {
  if (level->target.rows && level->halvings == halvings)
    return false;
  target_destroy(&level->target);
  level->halvings = halvings;
  level->target = problem_target(problem, halvings);
  level->view = problem_view(problem, &level->target);
  level_frame(level, kernels, target_box(&level->target));
  return true;
}

void level_frame(Level *level, const Kernels *kernels, Box box) {
  level->canvas = canvas_in(box, kernels->channels, &level->under, &level->above);
}

void level_destroy(Level *level) {
  target_destroy(&level->target);
  buffer_release(&level->under);
  buffer_release(&level->above);
}

float level_error_at(const Level *level, const Kernels *kernels, Point pixel) {
  size_t channels = (size_t)kernels->channels;
  size_t row = canvas_row(&level->canvas, pixel.x / STRIP_WIDTH, pixel.y);
  const Lanes *under = level->canvas.under + row * channels;
  const Lanes *above = level->canvas.above + row * (channels + 1);
  int lane = pixel.x % STRIP_WIDTH;
  float error = 0;
  for (size_t channel = 0; channel < channels; channel++) {
    float residual = sample_residual(
        (Sample){under[channel].lane[lane], above[channel].lane[lane], above[channels].lane[lane]});
    error += residual * residual;
  }
  return error;
}
