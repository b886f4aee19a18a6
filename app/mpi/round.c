#include "app/mpi/round.h"

#include <stdlib.h>

#include "app/mpi/edits.h"
#include "app/mpi/territories.h"
#include "core/cpu/rebirth.h"

// With fewer shapes than this to a rank, most lie on a border, where changes clash.
enum { SHAPES_PER_RANK = 8 };
// Generations for which the borders stay about where they are, so that ranks reuse what they drew.
enum { LAYOUT_PERIOD = 4 };
// Generations between fits of the background, for which a rank must draw the whole picture.
enum { BACKGROUND_PERIOD = 32 };
// The first shapes are as large as the picture, so a round bears only this many. After that, it
// bears this many times the shapes that there are, whose places show where more are needed.
enum { FIRST_BIRTHS = 64, GROWTH = 3 };
// How far over a border a shape may lie and have every visit, in sides of a shape's share of the
// picture. With 0.3 the error is 0.3% higher, which costs more time than it saves.
static const float SURE_REACH = 1.5f;
// A visit's cost, for each column and each pixel of its window, as a share of its fixed cost.
static const float COLUMN_COST = 1.0f / 20, PIXEL_COST = 1.0f / 1000;
// The share of the pixels' cost that is spent on a shape even if it is not visited.
static const float PASSING_SHARE = 0.4f;

static bool is_guided(const Problem *problem) {
  return problem->options.mutation == MUTATION_GUIDED;
}

bool round_is_growing(const Problem *problem, const Genome *genome) {
  return is_guided(problem) && genome->count < problem->options.shapes;
}

// How many shapes a round may add to that many.
static int room_for(const Problem *problem, int shapes) {
  return min_int(problem->options.shapes - shapes, max_int(FIRST_BIRTHS, GROWTH * shapes));
}

// So one rank bears the first shapes, which are too large to share.
int round_most_ranks(const Genome *genome) { return max_int(1, genome->count / SHAPES_PER_RANK); }

// In more random generations than there are shapes, ranks would mend the same flaws twice.
int round_generations(const Problem *problem, int wanted) {
  return is_guided(problem) ? 1 : min_int(wanted, problem->options.shapes);
}

static float visit_cost(const Problem *problem, const Shape *shape, View view, Phase phase) {
  Window window = window_of_shape(shape, view, &problem->rules);
  float width = (float)box_width(window.pixels);
  float pixels = PIXEL_COST * width * (float)box_height(window.pixels);
  return window_is_due(window, view, problem->options.shapes, phase.generation)
             ? 1 + COLUMN_COST * width + pixels
             : PASSING_SHARE * pixels;
}

static Load *loads_of(const Problem *problem, const Genome *genome, Phase phase) {
  double scale = exp2(-0.5 * level_for_phase(problem, phase));
  View view =
      genome_view(genome, (int)ceil(scale * genome->width), (int)ceil(scale * genome->height));
  Load *loads = memory_allocate((size_t)genome->count, sizeof *loads);
  for (int slot = 0; slot < genome->count; slot++) {
    const Shape *shape = &genome->shapes[slot];
    loads[slot] = (Load){shape_centre(shape),
                         is_guided(problem) ? visit_cost(problem, shape, view, phase) : 1};
  }
  return loads;
}

// A round that is being planned.
typedef struct {
  const Problem *problem;
  const Genome *genome;
  Phase phase;
  int generations;
  int survivors;
  Random random;
  Claim *claims;
  int claim_count;
} Draft;

static void stake_claims(Draft *draft, const double *shares, int ranks) {
  draft->claims = memory_allocate((size_t)ranks, sizeof(Claim));
  for (int rank = 0; rank < ranks; rank++)
    if (shares[rank] > 0)
      draft->claims[draft->claim_count++] = (Claim){.rank = rank, .share = shares[rank]};
  Load *loads = loads_of(draft->problem, draft->genome, draft->phase);
  Random layout = random_stream(draft->problem->options.seed,
                                draft->phase.generation / LAYOUT_PERIOD, RANDOM_PLAN, -3);
  territories_cut(problem_breeding(draft->problem).canvas, loads, draft->genome->count,
                  draft->claims, draft->claim_count, &layout);
  free(loads);
}

// How many of `total` things fall to the shares before `mark`, rounded up or down by luck.
static int dealt_before(int total, double mark, double luck) {
  return mark >= 1 ? total : min_int(total, (int)(total * mark + luck));
}

// A rank must draw all that its visits reach, so shapes that lie far over a border are visited less
// often, in proportion. Their turns come when those of costly windows do.
static int reach_of(const Draft *draft) {
  const Problem *problem = draft->problem;
  float side =
      SUBPIXELS * sqrtf((float)picture_area(problem->target) / (float)problem->options.shapes);
  float luck = generation_luck(draft->phase.generation);
  return (int)fminf(SURE_REACH * side / luck, 1 << 24);
}

// The background moves most early on.
static bool background_is_due(const Draft *draft) {
  uint64_t generation = draft->phase.generation;
  bool is_early_turn = generation > 0 && (generation & (generation - 1)) == 0;
  return !is_guided(draft->problem) || draft->claim_count == 1 || is_early_turn ||
         (generation + 1) % BACKGROUND_PERIOD == 0;
}

// The weakest shapes die anywhere, and every territory bears its share of the newborns, so shapes
// drift to where they gain most.
static void set_tasks(Draft *draft, Task *tasks) {
  int room = room_for(draft->problem, draft->survivors);
  double luck = random_unit(random_roll(&draft->random).a), from = 0;
  bool guided = is_guided(draft->problem);
  for (int index = 0; index < draft->claim_count; index++) {
    const Claim *claim = &draft->claims[index];
    double to = index + 1 < draft->claim_count ? from + claim->share : 1;
    int births = dealt_before(room, to, luck) - dealt_before(room, from, luck);
    int delay = guided ? 0 : dealt_before(draft->generations, from, luck);
    Portion portion = {.is_partial = true,
                       .has_background = index == 0 && background_is_due(draft),
                       .territory = claim->territory,
                       .reach = reach_of(draft),
                       .shapes = draft->survivors + births,
                       .crowd = draft->survivors + room / 3};
    tasks[claim->rank] =
        (Task){portion, delay, guided ? 1 : dealt_before(draft->generations, to, luck) - delay};
    from = to;
  }
}

void round_put_plan(Parcel *plan, const Problem *problem, const Genome *genome, Phase phase,
                    int generations, double *shares, int ranks) {
  Draft draft = {problem,
                 genome,
                 phase,
                 generations,
                 genome->count,
                 .random = random_stream(problem->options.seed, phase.generation, RANDOM_PLAN, -2)};
  bool *doomed = memory_allocate((size_t)genome->count, sizeof *doomed);
  Task *tasks = memory_allocate((size_t)ranks, sizeof *tasks);
  if (is_guided(problem) && !round_is_growing(problem, genome))
    draft.survivors -= rebirth_choose(genome, phase, typical_gain(genome), &draft.random, doomed);
  stake_claims(&draft, shares, ranks);
  set_tasks(&draft, tasks);
  for (int rank = 0; rank < ranks; rank++)
    shares[rank] = tasks[rank].generations > 0 ? shares[rank] : 0;
  parcel_put(plan, &phase, sizeof phase);
  parcel_put(plan, tasks, (size_t)ranks * sizeof *tasks);
  edits_describe_removals(plan, doomed, genome->count);
  free(draft.claims);
  free(tasks);
  free(doomed);
}

Task round_take_plan(Parcel *plan, Genome *genome, int rank, int ranks, Phase *phase) {
  Task own = {0}, task;
  parcel_take(plan, phase, sizeof *phase);
  for (int index = 0; index < ranks; index++)
    parcel_take(plan, index == rank ? &own : &task, sizeof task);
  edits_apply(genome, plan, 1);
  *phase = phase_after(*phase, own.delay);
  return own;
}
