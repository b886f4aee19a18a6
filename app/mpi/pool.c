#include "app/mpi/pool.h"

#include <stdlib.h>

#include "app/mpi/desk.h"
#include "app/mpi/orders.h"
#include "core/memory.h"

// Each step brings a snapshot over the link, so they are few.
static const double STEP_SECONDS = 0.5;
// For each lane of rank 0's own, this many more pictures are read ahead or written behind.
enum { SPARE_JOBS = 2 };

// An engine on a lane, under that engine's own name.
typedef struct {
  Engine base;
  EngineType type;
  Pool *pool;
  Berth *berth; // NULL once released.
  Member member;
  Parcel answer; // To the last step, until its snapshot is taken.
  Member shown;  // As of the last snapshot, so that it may be read during a step.
} Remote;

// A free one, or else one that will be, or else NULL.
static Berth *likeliest_berth(const Pool *pool) {
  Berth *found = NULL;
  for (Berth *berth = pool->berths; berth < pool->berths + pool->berth_count; berth++)
    if (berth->state < (found ? found->state : BERTH_BROKEN))
      found = berth;
  return found;
}

static Berth *take_berth(Pool *pool) {
  pthread_mutex_lock(&pool->lock);
  Berth *berth = NULL;
  while ((berth = likeliest_berth(pool)) && berth->state != BERTH_FREE)
    pthread_cond_wait(&pool->has_changed, &pool->lock);
  if (berth)
    berth->state = BERTH_TAKEN;
  pthread_mutex_unlock(&pool->lock);
  return berth;
}

static void send_bare(const Berth *berth, RequestKind kind) {
  Parcel request = parcel_of_kind((int)kind);
  link_send(berth->rank, lane_of_requests(berth->lane), &request);
}

static void leave_berth(Remote *remote, BerthState state) {
  Pool *pool = remote->pool;
  if (!remote->berth)
    return;
  send_bare(remote->berth, REQUEST_RELEASE);
  pthread_mutex_lock(&pool->lock);
  remote->berth->state = state;
  pthread_cond_broadcast(&pool->has_changed);
  pthread_mutex_unlock(&pool->lock);
  remote->berth = NULL;
}

static void release(Engine *engine) { leave_berth((Remote *)engine, BERTH_FREE); }

static bool ask(Remote *remote, Parcel *request, Error *error) {
  const Berth *berth = remote->berth;
  link_send(berth->rank, lane_of_requests(berth->lane), request);
  parcel_destroy(&remote->answer);
  remote->answer = link_receive(berth->rank, lane_of_answers(berth->lane));
  if (member_take_report(&remote->member, &remote->answer, error))
    return true;
  remote->pool->delegate.has_failed = true;
  leave_berth(remote, BERTH_BROKEN);
  return false;
}

static bool advance(Engine *engine, Phase phase, int generations, Error *error) {
  Parcel request = parcel_of_kind(REQUEST_ADVANCE);
  parcel_put(&request, &phase, sizeof phase);
  parcel_put(&request, &generations, sizeof generations);
  return ask((Remote *)engine, &request, error);
}

static bool snapshot(Engine *engine, Snapshot *copy, Error *error) {
  (void)error;
  Remote *remote = (Remote *)engine;
  parcel_take_snapshot(&remote->answer, copy);
  remote->shown = remote->member;
  return true;
}

static void destroy(Engine *engine) {
  release(engine);
  parcel_destroy(&((Remote *)engine)->answer);
  free(engine);
}

static bool open_remote(Remote *remote, const RunState *state, Error *error) {
  remote->berth = take_berth(remote->pool);
  if (!remote->berth)
    return fail(error, "no rank is left with an engine that works");
  Parcel request = parcel_of_kind(REQUEST_OPEN);
  desk_put_brief(&request, state);
  return ask(remote, &request, error);
}

static Engine *start(Delegate *delegate, const RunState *state, Error *error) {
  Remote *remote = memory_allocate(1, sizeof *remote);
  *remote = (Remote){.base.type = &remote->type,
                     .type = {.name = remote->shown.identity.engine,
                              .advance = advance,
                              .snapshot = snapshot,
                              .destroy = destroy},
                     .pool = delegate->context};
  if (!open_remote(remote, state, error)) {
    destroy(&remote->base);
    return NULL;
  }
  remote->shown = remote->member;
  remote->base.device = remote->member.identity.device;
  return &remote->base;
}

static void describe(const Run *run, json_t *result) {
  members_describe(&((const Remote *)run->engine)->shown, 1, result);
}

// Lane by lane, so that a few pictures spread over the ranks.
static void list_berths(Pool *pool, const int *counts) {
  int total = 0;
  for (int rank = 0; rank < link_place()->ranks; rank++)
    total += counts[rank];
  pool->berths = memory_allocate((size_t)total, sizeof(Berth));
  for (int lane = 0; pool->berth_count < total; lane++)
    for (int rank = 0; rank < link_place()->ranks; rank++)
      if (lane < counts[rank])
        pool->berths[pool->berth_count++] = (Berth){rank, lane, BERTH_FREE};
}

static int open_batch(Delegate *delegate, int pictures, Error *error) {
  Pool *pool = delegate->context;
  Parcel order = parcel_of_kind(ORDER_LANES);
  order_put_seating(&order, &pool->options->roster, &pool->options->run);
  parcel_put(&order, &pictures, sizeof pictures);
  order_give(&order);
  int *counts = memory_allocate((size_t)link_place()->ranks, sizeof *counts);
  bool is_open = lanes_open(&pool->own_lanes, &order, counts, error);
  list_berths(pool, counts);
  free(counts);
  parcel_destroy(&order);
  return is_open ? pool->berth_count + SPARE_JOBS * pool->own_lanes.count : 0;
}

void pool_create(Pool *pool, const Options *options) {
  *pool = (Pool){.delegate = {.context = pool,
                              .step_seconds = STEP_SECONDS,
                              .start = start,
                              .release = release,
                              .open_batch = open_batch,
                              .describe = describe},
                 .options = options,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .has_changed = PTHREAD_COND_INITIALIZER};
}

void pool_destroy(Pool *pool) {
  for (int index = 0; index < pool->berth_count; index++)
    send_bare(&pool->berths[index], REQUEST_CLOSE);
  lanes_await(&pool->own_lanes);
  free(pool->berths);
}
