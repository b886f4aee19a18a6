#include "core/audit.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/raster.h"

// Multisampling and 8-bit blending stay well within this mean, even where edges are dense.
static const double TOLERATED_DIFFERENCE = 4;
// Drawing every child again would cost more than it could find.
enum { CHILDREN_AUDITED = 8 };

static int channel_difference(const Colour *a, const Colour *b, int channel) {
  return ((const uint8_t *)a)[channel] - ((const uint8_t *)b)[channel];
}

double picture_mean_difference(const Picture *a, const Picture *b) {
  uint64_t sum = 0;
  for (size_t pixel = 0; pixel < picture_area(a); pixel++)
    for (int channel = 0; channel < MAX_CHANNELS; channel++)
      sum += (uint64_t)abs(channel_difference(&a->pixels[pixel], &b->pixels[pixel], channel));
  return (double)sum / (double)picture_area(a) / MAX_CHANNELS;
}

uint64_t picture_score(const Picture *drawn, const Picture *target, const Picture *weights) {
  uint64_t sum = 0;
  for (size_t pixel = 0; pixel < picture_area(drawn); pixel++)
    for (int channel = 0; channel < MAX_CHANNELS; channel++) {
      int difference = channel_difference(&drawn->pixels[pixel], &target->pixels[pixel], channel);
      sum +=
          (uint64_t)difference * (uint64_t)difference * (weights ? weights->pixels[pixel].red : 1);
    }
  return sum;
}

static bool audit_child(const Litter *litter, int child, const Picture *goal,
                        const Picture *weights, Error *error) {
  const Picture *drawn = &litter->pictures[child];
  Picture reference = raster_draw(&litter->genomes[child], (Size){drawn->width, drawn->height}, 1);
  double difference = picture_mean_difference(drawn, &reference);
  picture_destroy(&reference);
  if (difference > TOLERATED_DIFFERENCE)
    return fail(error, "its pixels differ from the CPU's by %.1f in 255", difference);
  uint64_t score = picture_score(drawn, goal, weights);
  return litter->scores[child] == score ||
         fail(error, "it scores %" PRIu64 " where the CPU scores %" PRIu64, litter->scores[child],
              score);
}

bool pipeline_audit(Pipeline *pipeline, const Problem *problem, Error *error) {
  Litter litter;
  bool passed = pipeline_inspect(pipeline, (Phase){.length = 1}, &litter, error);
  Picture goal = problem_goal(problem);
  int count = min_int(litter.count, CHILDREN_AUDITED);
  for (int index = 0; passed && index < count; index++)
    passed = audit_child(&litter, index * (litter.count - 1) / max_int(count - 1, 1), &goal,
                         problem->weights, error);
  picture_destroy(&goal);
  litter_destroy(&litter);
  return passed;
}
