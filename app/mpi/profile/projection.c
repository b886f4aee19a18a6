#include "app/mpi/profile/profile.h"

#include <omp.h>
#include <stdlib.h>

#include "app/mpi/balance.h"
#include "app/mpi/member.h"
#include "app/mpi/round.h"
#include "app/run/trial.h"
#include "core/memory.h"

static const int RANK_COUNTS[PROJECTED_SIZES] = {8, 64, 1000};
// Typical figures for TCP over each.
static const LinkSpeed OTHER_LINKS[PROJECTED_LINKS - 1] = {
    {"1 Gb/s", 100e-6, 117e6}, {"100 Mb/s", 300e-6, 11.7e6}, {"10 Mb/s", 5e-3, 1.17e6}};
enum { SAMPLED_RANKS = 4, SAMPLED_ROUNDS = 8 };

// Rank 0's engine, standing in for one of many ranks.
typedef struct {
  Engine *engine;
  const Problem *problem;
  const Genome *genome;
  Balance balance;
  double *shares;
  Snapshot scratch;
} Rehearsal;

static bool rehearse(Rehearsal *rehearsal, int rank, int round, double *seconds, Error *error) {
  Engine *engine = rehearsal->engine;
  const Problem *problem = rehearsal->problem;
  Genome *genome = &rehearsal->scratch.current;
  int generations = round_generations(problem, INT32_MAX), ranks = rehearsal->balance.ranks;
  Phase phase = trial_phase((uint64_t)(SAMPLED_ROUNDS + round) * (uint64_t)generations);
  Parcel plan = {0};
  genome_copy(genome, rehearsal->genome);
  balance_deal(&rehearsal->balance, round_most_ranks(genome), rehearsal->shares);
  round_put_plan(&plan, problem, genome, phase, generations, rehearsal->shares, ranks);
  Task task = round_take_plan(&plan, genome, rank, ranks, &phase);
  parcel_destroy(&plan);
  double start = omp_get_wtime();
  engine->type->assign(engine, genome, task.portion);
  bool worked = engine->type->advance(engine, phase, task.generations, error) &&
                engine->type->snapshot(engine, &rehearsal->scratch, error);
  *seconds = fmax(*seconds, omp_get_wtime() - start);
  return worked;
}

// A round lasts as long as its slowest portion.
static bool project(Projection *projection, Rehearsal *rehearsal, Error *error) {
  double longest[SAMPLED_ROUNDS] = {0};
  for (int rank = 0; rank < min_int(SAMPLED_RANKS, projection->working_ranks); rank++)
    for (int round = 0; round < SAMPLED_ROUNDS; round++)
      if (!rehearse(rehearsal, rank, round, &longest[round], error))
        return false;
  for (int round = 0; round < SAMPLED_ROUNDS; round++)
    projection->compute += longest[round] / SAMPLED_ROUNDS;
  return true;
}

bool projections_measure(Projection *projections, Engine *engine, const Problem *problem,
                         const Genome *genome, Error *error) {
  bool measured = true;
  for (int index = 0; measured && index < PROJECTED_SIZES; index++) {
    int ranks = RANK_COUNTS[index];
    Rehearsal rehearsal = {engine, problem, genome, balance_create(ranks),
                           .shares = memory_allocate((size_t)ranks, sizeof(double))};
    projections[index] =
        (Projection){ranks, .working_ranks = min_int(ranks, round_most_ranks(genome))};
    measured = project(&projections[index], &rehearsal, error);
    snapshot_destroy(&rehearsal.scratch);
    balance_destroy(&rehearsal.balance);
    free(rehearsal.shares);
  }
  return measured;
}

// What the measured exchange took beyond its time on the link is planning and merging, which more
// ranks do not shorten.
void projections_finish(LinkProfile *profile) {
  const Rung *own = &profile->rungs[0];
  double serial =
      fmax(0, own->exchange - link_speed_round(profile->links[0], profile->ranks, own->bytes));
  memcpy(profile->links + 1, OTHER_LINKS, sizeof OTHER_LINKS);
  for (Projection *projection = profile->projections;
       projection < profile->projections + PROJECTED_SIZES; projection++) {
    double bytes =
        own->bytes + (double)(projection->ranks - profile->ranks) * (sizeof(Task) + sizeof(Effort));
    for (int link = 0; link < PROJECTED_LINKS; link++)
      projection->speedups[link] =
          own->alone / (projection->compute + serial +
                        link_speed_round(profile->links[link], projection->ranks, bytes));
  }
}
