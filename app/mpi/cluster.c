#include "app/mpi/cluster.h"

#include <stdlib.h>

#include "app/mpi/balance.h"
#include "app/mpi/orders.h"
#include "app/mpi/partner.h"
#include "core/memory.h"

// Scoring holds every rank up. So it waits for the end of a cycle, or, if there is a best genome to
// be beaten, for the progress from which that is likely.
static const float CYCLE_END = 0.99f, CHALLENGE_START = 0.9f;

typedef struct {
  Engine base;
  Partner partner;
  Balance balance;
  Snapshot state;
  Target target;
  int threads;
  RoundTally tally;
  Member *members; // As of the last snapshot, so that they may be read during a step.
} Cluster;

static void learn(Cluster *cluster, const double *shares) {
  int ranks = cluster->balance.ranks;
  double *seconds = memory_allocate((size_t)ranks, sizeof *seconds), longest = 0;
  for (int rank = 0; rank < ranks; rank++) {
    const Effort *effort = &cluster->partner.members[rank].last;
    seconds[rank] = effort->working_seconds;
    longest = fmax(longest, seconds[rank]);
    cluster->tally.bytes += effort->traffic.bytes_sent;
    cluster->state.evaluations += effort->evaluations;
  }
  balance_record(&cluster->balance, shares, seconds);
  cluster->tally.working_seconds += longest;
  free(seconds);
}

static bool run_round(Cluster *cluster, Phase phase, int generations, Error *error) {
  Partner *partner = &cluster->partner;
  const Problem *problem = &partner->desk.problem;
  int ranks = cluster->balance.ranks;
  double *shares = memory_allocate((size_t)ranks, sizeof *shares);
  balance_deal(&cluster->balance, round_most_ranks(&partner->genome), shares);
  Parcel plan = parcel_of_kind(ORDER_ROUND);
  round_put_plan(&plan, problem, &partner->genome, phase, generations, shares, ranks);
  order_give(&plan);
  bool worked = partner_work(partner, &plan, error);
  if (worked)
    learn(cluster, shares);
  free(shares);
  cluster->tally.rounds++;
  return worked;
}

// No rank has seen the genome with the others' edits, so the reference rasterizer judges it. Random
// mutation does not climb, and needs no best.
static void keep_best(Cluster *cluster, Phase phase) {
  Snapshot *state = &cluster->state;
  genome_copy(&state->current, &cluster->partner.genome);
  if (cluster->partner.desk.problem.options.mutation == MUTATION_GUIDED &&
      phase_progress(phase) >= (state->best_score > 0 ? CHALLENGE_START : CYCLE_END))
    snapshot_keep_best(state,
                       (double)raster_score(&state->current, &cluster->target, cluster->threads));
}

static bool advance(Engine *engine, Phase phase, int generations, Error *error) {
  Cluster *cluster = (Cluster *)engine;
  const Problem *problem = &cluster->partner.desk.problem;
  for (int done = 0; done < generations;) {
    int now = round_generations(problem, generations - done);
    if (!run_round(cluster, phase_after(phase, done), now, error))
      return false;
    done += round_is_growing(problem, &cluster->partner.genome) ? 0 : now;
  }
  keep_best(cluster, phase_after(phase, generations - 1));
  return true;
}

static void copy_members(Cluster *cluster) {
  memcpy(cluster->members, cluster->partner.members,
         (size_t)cluster->balance.ranks * sizeof(Member));
}

static bool snapshot(Engine *engine, Snapshot *copy, Error *error) {
  (void)error;
  Cluster *cluster = (Cluster *)engine;
  snapshot_copy(copy, &cluster->state);
  copy_members(cluster);
  return true;
}

static void destroy(Engine *engine) {
  Cluster *cluster = (Cluster *)engine;
  order_give_bare(ORDER_PART);
  partner_leave(&cluster->partner);
  balance_destroy(&cluster->balance);
  snapshot_destroy(&cluster->state);
  target_destroy(&cluster->target);
  free(cluster->members);
  free(cluster);
}

static const EngineType cluster_engine = {
    .name = "cluster", .advance = advance, .snapshot = snapshot, .destroy = destroy};

// Such as "4 ranks: cuda, cpu".
static void name_device(Cluster *cluster) {
  Device *device = &cluster->base.device;
  int length = snprintf(device->name, sizeof device->name, "%d ranks:", cluster->balance.ranks);
  for (int rank = 0; rank < cluster->balance.ranks; rank++) {
    const char *engine = cluster->members[rank].identity.engine;
    if (!strstr(device->name, engine))
      length += snprintf(device->name + length, sizeof device->name - (size_t)length, "%s %s",
                         rank ? "," : "", engine);
  }
}

static bool gather_partners(Cluster *cluster, const Roster *roster, const RunState *state,
                            Error *error) {
  Parcel order = parcel_of_kind(ORDER_PARTNER);
  order_put_seating(&order, roster, &state->options);
  desk_put_brief(&order, state);
  link_take_traffic();
  order_give(&order);
  return partner_join(&cluster->partner, &order, error);
}

static Engine *start(Delegate *delegate, const RunState *state, Error *error) {
  int ranks = link_place()->ranks;
  Problem problem = run_state_problem(state);
  Cluster *cluster = memory_allocate(1, sizeof *cluster);
  *cluster = (Cluster){.base.type = &cluster_engine,
                       .balance = balance_create(ranks),
                       .target = problem_target(&problem, 0),
                       .threads = resources_threads(state->options.resources),
                       .members = memory_allocate((size_t)ranks, sizeof(Member))};
  snapshot_copy(&cluster->state, &state->snapshot);
  if (!gather_partners(cluster, delegate->context, state, error)) {
    destroy(&cluster->base);
    return NULL;
  }
  copy_members(cluster);
  name_device(cluster);
  return &cluster->base;
}

static void describe(const Run *run, json_t *result) {
  members_describe(((const Cluster *)run->engine)->members, link_place()->ranks, result);
}

Delegate cluster_delegate(const Roster *roster) {
  return (Delegate){.context = (void *)roster,
                    .scorer = cluster_engine.name,
                    .start = start,
                    .describe = describe};
}

RoundTally cluster_tally(const Engine *engine) { return ((const Cluster *)engine)->tally; }
