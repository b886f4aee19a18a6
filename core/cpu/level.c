#include "core/cpu/level.h"

// How often the area can be halved before a shape has only this many pixels.
static float halvings_to(const Problem *problem, float pixels) {
  return log2f((float)picture_area(problem->target) / (float)problem->options.shapes / pixels);
}

int level_finest(const Problem *problem) {
  return max_int(0, (int)halvings_to(problem, FINE_PIXELS));
}

int level_for_phase(const Problem *problem, Phase phase) {
  float pixels = phase.length <= SHORT_CYCLE ? HASTY_PIXELS : COARSE_PIXELS;
  float coarsest = max_float(0, roundf(halvings_to(problem, pixels)));
  float share =
      clamp_float((phase_progress(phase) - REFINE_START) / (REFINE_END - REFINE_START), 0, 1);
  return round_to_int(blend(coarsest, (float)level_finest(problem), share));
}

static Target shrunken_target(const Problem *problem, Size size) {
  Picture picture = picture_resize(problem->target, size);
  Picture weights = problem->weights ? picture_resize(problem->weights, size) : (Picture){0};
  Target target = target_create(&picture, problem->weights ? &weights : NULL);
  picture_destroy(&weights);
  picture_destroy(&picture);
  return target;
}

bool level_select(Level *level, const Problem *problem, const Kernels *kernels, int halvings) {
  if (level->target.rows && level->halvings == halvings)
    return false;
  int width = problem->target->width, height = problem->target->height;
  int long_side = (int)lround(max_int(width, height) * exp2(-0.5 * halvings));
  Size size = size_with_long_side(width, height, long_side);
  target_destroy(&level->target);
  level->halvings = halvings;
  level->view = view_of(width, height, size.width, size.height);
  level->target = shrunken_target(problem, size);
  Box box = box_align_to_strips(view_box(level->view));
  size_t rows = box_strip_rows(box), channels = (size_t)kernels->channels;
  level->canvas = (Canvas){box, buffer_reserve(&level->under, rows * channels, sizeof(Lanes)),
                           buffer_reserve(&level->above, rows * (channels + 1), sizeof(Lanes))};
  return true;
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
