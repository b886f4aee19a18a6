#include "app/mpi/lanes.h"

#include <stdlib.h>

#include "app/mpi/desk.h"
#include "app/mpi/orders.h"
#include "app/run/engines.h"
#include "core/memory.h"

static void advance(Desk *desk, Parcel *request, Parcel *answer) {
  Phase phase;
  int generations = 0;
  parcel_take(request, &phase, sizeof phase);
  parcel_take(request, &generations, sizeof generations);
  desk_work(desk, phase, generations);
  desk_put_report(desk, answer, false);
  parcel_put_snapshot(answer, &desk->snapshot);
}

static RequestKind obey(const Lane *lane, Desk *desk) {
  Parcel request = link_receive(0, lane_of_requests(lane->number)), answer = {0};
  RequestKind kind = (RequestKind)parcel_take_kind(&request);
  if (kind == REQUEST_OPEN) {
    desk_open(desk, &request, lane->seat);
    desk_put_report(desk, &answer, true);
  } else if (kind == REQUEST_ADVANCE) {
    advance(desk, &request, &answer);
  } else {
    desk_close(desk);
  }
  parcel_destroy(&request);
  if (answer.size > 0)
    link_send(0, lane_of_answers(lane->number), &answer);
  return kind;
}

static void *serve(void *lane) {
  Desk desk = {0};
  while (obey(lane, &desk) != REQUEST_CLOSE)
    continue;
  return NULL;
}

static bool start_threads(LaneSet *lanes, Seat seat, int pictures, Error *error) {
  int threads = resources_threads(seat.resources);
  int wanted = clamp_int(divide_up(pictures, link_place()->ranks), 1, threads);
  seat.resources.threads = threads / wanted;
  lanes->lanes = memory_allocate((size_t)wanted, sizeof(Lane));
  for (; lanes->count < wanted; lanes->count++) {
    Lane *lane = &lanes->lanes[lanes->count];
    *lane = (Lane){.number = lanes->count, .seat = seat};
    int cause = pthread_create(&lane->thread, NULL, serve, lane);
    if (cause != 0)
      return fail(error, "cannot start a thread: %s", strerror(cause));
  }
  return true;
}

static bool has_engine(Seat seat, Error *error) {
  return seat.engine == 0 || engine_type(seat.engine)->probe(seat.resources, &(Device){0}, error) ||
         fail(error, "the %s engine is unavailable: %s", engine_name(seat.engine), error->message);
}

bool lanes_open(LaneSet *lanes, Parcel *order, int *counts, Error *error) {
  Seat seat = order_take_seat(order);
  int pictures = 0;
  parcel_take(order, &pictures, sizeof pictures);
  *lanes = (LaneSet){0};
  bool is_open = has_engine(seat, error) && start_threads(lanes, seat, pictures, error);
  Parcel own = {0};
  parcel_put(&own, &lanes->count, sizeof lanes->count);
  member_put_outcome(&own, is_open ? NULL : error);
  Parcel *all = link_exchange(&own);
  for (int rank = link_place()->ranks - 1; rank >= 0; rank--) {
    parcel_take(&all[rank], &counts[rank], sizeof *counts);
    is_open &= member_take_outcome(&all[rank], error);
  }
  free(all);
  return is_open;
}

void lanes_await(LaneSet *lanes) {
  while (lanes->count > 0)
    pthread_join(lanes->lanes[--lanes->count].thread, NULL);
  free(lanes->lanes);
}

void lanes_serve(Parcel *order) {
  LaneSet lanes;
  int *counts = memory_allocate((size_t)link_place()->ranks, sizeof *counts);
  lanes_open(&lanes, order, counts, &(Error){0});
  lanes_await(&lanes);
  free(counts);
}
