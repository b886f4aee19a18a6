// Guided mutation's batch of visits: a block for each, all against the same frozen parent.
#include "gpu/anneal.cuh"

static_assert(BIRTH_SAMPLES <= BLOCK_SIZE && TYPICAL_SAMPLE <= BLOCK_SIZE, "a thread for each");
static_assert(2 * GROUP_SIZE == WARP_SIZE, "see anneal.cuh");

// A visit's state, in shared memory. Only the leader writes it.
typedef struct {
  Job job;
  Scene scene;
  ShapeRules rules;
  Shape shape, candidate;
  bool is_valid;
  float old_gain;
  unsigned evaluations;
  Annealing annealing;
} Visit;

// Takes the candidate, refitted with its true coverage, if its gain passes `bar`.
DEVICE void consider(Visit *visit, float bar) {
  Moments moments = scene_measure(&visit->scene, &visit->candidate);
  if (is_leader()) {
    float old_gain = visit_refit(&moments, &visit->rules, visit->scene.view, &visit->candidate);
    if (visit->evaluations++ == 0)
      visit->old_gain = old_gain;
    if (visit->candidate.gain > bar)
      visit->shape = visit->candidate;
  }
  __syncthreads();
}

DEVICE void improve(Visit *visit, float reach) {
  Annealing *annealing = &visit->annealing;
  Job *job = &visit->job;
  if (is_leader()) {
    annealing->chain =
        chain_for(&visit->shape, visit->scene.view, job->temperature, reach, job->random);
    annealing->state.shape = visit->shape;
    annealing->moved = false;
  }
  scene_tabulate(&visit->scene, visit->shape.colour);
  anneal(&visit->scene, &visit->rules, annealing);
  bool moved = annealing->moved;
  if (is_leader()) {
    job->random = annealing->chain.random;
    visit->candidate = annealing->state.shape;
    visit->evaluations += tries_per_table(&visit->shape);
  }
  __syncthreads();
  if (moved)
    consider(visit, visit_bar(&visit->shape, job->temperature));
}

// Offers a visit's starting shapes: the one that it revises, or a birth's random ones.
DEVICE void choose_start(Visit *visit, const Brood *brood) {
  Job *job = &visit->job;
  for (int attempt = 0; attempt < (job->kind == JOB_BIRTH ? BIRTH_TRIES : 1); attempt++) {
    if (is_leader()) {
      visit->candidate = job->kind == JOB_BIRTH
                             ? cradle_candidate(job->cradle, attempt, &job->random, &visit->rules,
                                                job->window.limits)
                             : job_shape(job, brood);
      visit->is_valid =
          attempt == 0 || shape_is_valid(&visit->candidate, &visit->rules, job->window.limits);
    }
    __syncthreads();
    if (visit->is_valid)
      consider(visit, attempt == 0 ? -INFINITY : visit->shape.gain);
    __syncthreads();
  }
}

DEVICE void place_cradle(Job *job, const Brood *brood, const Pyramid *pyramid, int index) {
  __shared__ float errors[BIRTH_SAMPLES];
  if (thread_index() < BIRTH_SAMPLES)
    errors[thread_index()] =
        parent_error_at(brood, pyramid, job_sample(job, brood, pyramid->views[0], thread_index()));
  __syncthreads();
  if (is_leader())
    job_place(job, brood, pyramid->views[0], errors, index);
}

DEVICE void work(Visit *visit, const Brood *brood, Workshop workshop, int index) {
  Job *job = &visit->job;
  const Pyramid *pyramid = workshop.pyramid;
  if (job->kind == JOB_BIRTH)
    place_cradle(job, brood, pyramid, index);
  if (is_leader()) {
    job_frame(job, brood, pyramid);
    Scene scene = {&workshop.workspaces[blockIdx.x], pyramid->views[job->level], job->window,
                   brood->lineage->background.alpha < 255 ? MAX_CHANNELS : COLOUR_CHANNELS};
    visit->scene = scene;
    visit->rules = job_rules(job, brood);
  }
  __syncthreads();
  scene_composite(&visit->scene, brood, job, &pyramid->targets[job->level],
                  workshop.neighbours + blockIdx.x * (size_t)brood->breeding.most_shapes);
  choose_start(visit, brood);
  int tables = job->kind == JOB_BIRTH ? BIRTH_TABLES : job->kind == JOB_REVISE;
  for (int table = 0; table < tables; table++)
    improve(visit, job->kind == JOB_BIRTH ? cradle_reach(job->cradle)
                                          : visit_reach(&visit->shape, visit->scene.view));
}

static __global__ void __launch_bounds__(BLOCK_SIZE, 2)
    propose(Brood brood, Workshop workshop, Step step, int first) {
  __shared__ Visit visit;
  int index = first + (int)blockIdx.x;
  if (is_leader()) {
    visit.job = job_plan(&brood, step, index);
    visit.evaluations = 0;
  }
  __syncthreads();
  if (visit.job.kind != JOB_NONE)
    work(&visit, &brood, workshop, index);
  if (is_leader())
    brood.proposals[index] =
        job_proposal(&visit.job, &brood, &visit.shape, visit.old_gain, visit.evaluations);
  if (index == 0 && thread_index() < brood.size)
    brood.scores[thread_index()] = 0;
}

static __global__ void rank_shapes(Brood brood, Phase phase) {
  __shared__ float gains[TYPICAL_SAMPLE];
  int count = brood.lineage->count, place = thread_index();
  if (place < sample_count(count))
    gains[place] = sample_gain(brood.shapes, count, place);
  __syncthreads();
  if (place < sample_count(count))
    batch_rank(&brood, phase, gains, place);
}

void launch_propose(const Brood *brood, Workshop workshop, Step step, cudaStream_t stream) {
  if (step_needs_ranking(step))
    LAUNCH(rank_shapes, grid_of(1, 1), stream, *brood, step.phase);
  for (int first = 0; first <= brood->visits; first += workshop.blocks)
    LAUNCH(propose, grid_of(min_int(workshop.blocks, brood->visits + 1 - first), 1), stream, *brood,
           workshop, step, first);
}
