#include "app/mpi/desk.h"

#include <omp.h>

#include "app/run/engines.h"

void desk_put_brief(Parcel *parcel, const RunState *state) {
  parcel_put(parcel, &state->options.search, sizeof state->options.search);
  parcel_put(parcel, &state->pace.budget, sizeof state->pace.budget);
  parcel_put_picture(parcel, &state->picture);
  parcel_put_picture(parcel, state->weights.pixels ? &state->weights : NULL);
  parcel_put_snapshot(parcel, &state->snapshot);
}

void desk_open(Desk *desk, Parcel *brief, Seat seat) {
  Budget budget;
  *desk = (Desk){0};
  parcel_take(brief, &desk->search, sizeof desk->search);
  parcel_take(brief, &budget, sizeof budget);
  desk->picture = parcel_take_picture(brief);
  desk->weights = parcel_take_picture(brief);
  desk->problem =
      problem_create(&desk->picture, desk->weights.pixels ? &desk->weights : NULL, &desk->search);
  desk->snapshot = snapshot_blank(&desk->problem);
  parcel_take_snapshot(brief, &desk->snapshot);
  const EngineType *type = engine_for(seat.engine, &desk->problem, budget, seat.resources);
  desk->engine = type->create(&desk->problem, &desk->snapshot, seat.resources, &desk->error);
  desk->has_failed = !desk->engine;
}

void desk_close(Desk *desk) {
  if (desk->engine)
    desk->engine->type->destroy(desk->engine);
  snapshot_destroy(&desk->snapshot);
  picture_destroy(&desk->weights);
  picture_destroy(&desk->picture);
  *desk = (Desk){0};
}

void desk_work(Desk *desk, Phase phase, int generations) {
  Engine *engine = desk->engine;
  double start = omp_get_wtime();
  uint64_t before = desk->snapshot.evaluations;
  desk->has_failed = !engine->type->advance(engine, phase, generations, &desk->error) ||
                     !engine->type->snapshot(engine, &desk->snapshot, &desk->error);
  desk->effort.evaluations += desk->snapshot.evaluations - before;
  desk->effort.working_seconds += omp_get_wtime() - start;
}

void desk_put_report(Desk *desk, Parcel *parcel, bool is_first) {
  desk->effort.traffic = link_take_traffic();
  member_put_outcome(parcel, desk->has_failed ? &desk->error : NULL);
  parcel_put(parcel, &desk->effort, sizeof desk->effort);
  desk->effort = (Effort){0};
  if (is_first && !desk->has_failed) {
    Identity identity = identity_of(desk->engine);
    parcel_put(parcel, &identity, sizeof identity);
  }
}
