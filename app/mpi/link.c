#include "app/mpi/link.h"

#include <mpi.h>
#include <omp.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/memory.h"

// MPI's own waits spin, on a processor that a working rank may need. These nap for a share of the
// time waited so far, which bounds both the lateness and the number of looks. Yielding instead
// would give a busy thread its whole time slice.
static const double NAP_SHARE = 1.0 / 48, LONGEST_NAP_SECONDS = 0.02;

static Place place;
static _Thread_local Traffic traffic;
// MPI is called by one thread at a time, and never blocks while it is.
static pthread_mutex_t mpi_lock = PTHREAD_MUTEX_INITIALIZER;

#define IN_TURN(call) (pthread_mutex_lock(&mpi_lock), (call), pthread_mutex_unlock(&mpi_lock))

static void nap(double since) {
  double now = omp_get_wtime();
  usleep((useconds_t)(1e6 * fmin(NAP_SHARE * (now - since), LONGEST_NAP_SECONDS)) + 1);
  traffic.waiting_seconds += omp_get_wtime() - now;
}

static void await(MPI_Request *request) {
  int is_done = 0;
  for (double since = omp_get_wtime();; nap(since)) {
    IN_TURN(MPI_Test(request, &is_done, MPI_STATUS_IGNORE));
    if (is_done)
      return;
  }
}

static void broadcast(void *bytes, size_t size) {
  MPI_Request request;
  IN_TURN(MPI_Ibcast(bytes, (int)size, MPI_BYTE, 0, MPI_COMM_WORLD, &request));
  await(&request);
}

void link_broadcast(Parcel *parcel) {
  size_t size = parcel->size;
  traffic.bytes_sent += size;
  broadcast(&size, sizeof size);
  parcel_extend(parcel, size - parcel->size);
  broadcast(parcel->bytes, size);
}

// Each rank's `size` bytes, in a block to free().
static void *gather(const void *own, size_t size) {
  void *all = memory_allocate((size_t)place.ranks, size);
  MPI_Request request;
  IN_TURN(
      MPI_Iallgather(own, (int)size, MPI_BYTE, all, (int)size, MPI_BYTE, MPI_COMM_WORLD, &request));
  await(&request);
  return all;
}

Parcel *link_exchange(Parcel *own) {
  int size = (int)own->size, *sizes = gather(&size, sizeof size);
  int *starts = memory_allocate((size_t)place.ranks + 1, sizeof *starts);
  for (int rank = 0; rank < place.ranks; rank++)
    starts[rank + 1] = starts[rank] + sizes[rank];
  Parcel *all = memory_allocate((size_t)place.ranks * sizeof *all + (size_t)starts[place.ranks], 1);
  char *bytes = (char *)(all + place.ranks);
  for (int rank = 0; rank < place.ranks; rank++)
    all[rank] = (Parcel){.bytes = bytes + starts[rank], .size = (size_t)sizes[rank]};
  MPI_Request request;
  IN_TURN(MPI_Iallgatherv(own->bytes, size, MPI_BYTE, bytes, sizes, starts, MPI_BYTE,
                          MPI_COMM_WORLD, &request));
  await(&request);
  traffic.bytes_sent += own->size;
  parcel_destroy(own);
  free(starts);
  free(sizes);
  return all;
}

void link_send(int rank, int lane, Parcel *parcel) {
  MPI_Request request;
  IN_TURN(
      MPI_Isend(parcel->bytes, (int)parcel->size, MPI_BYTE, rank, lane, MPI_COMM_WORLD, &request));
  await(&request);
  traffic.bytes_sent += parcel->size;
  parcel_destroy(parcel);
}

Parcel link_receive(int rank, int lane) {
  MPI_Status status;
  int has_come = 0, size = 0;
  for (double since = omp_get_wtime();; nap(since)) {
    IN_TURN(MPI_Iprobe(rank, lane, MPI_COMM_WORLD, &has_come, &status));
    if (has_come)
      break;
  }
  IN_TURN(MPI_Get_count(&status, MPI_BYTE, &size));
  Parcel parcel = {0};
  MPI_Request request;
  parcel_extend(&parcel, (size_t)size);
  IN_TURN(MPI_Irecv(parcel.bytes, size, MPI_BYTE, rank, lane, MPI_COMM_WORLD, &request));
  await(&request);
  return parcel;
}

Traffic link_take_traffic(void) {
  Traffic taken = traffic;
  traffic = (Traffic){0};
  return taken;
}

// How a rank introduces itself. The build comes first, where any other build looks for it.
typedef struct {
  char build[32];
  char host[HOST_NAME_SIZE];
  cpu_set_t processors;
} Card;

static Card own_card(void) {
  Card card = {0};
  snprintf(card.build, sizeof card.build, "%s/%zu/%zu", VITRAL_VERSION, sizeof(Shape),
           sizeof(SearchOptions));
  gethostname(card.host, sizeof card.host - 1);
  sched_getaffinity(0, sizeof card.processors, &card.processors);
  return card;
}

static void find_neighbours(const Card *cards) {
  const Card *own = &cards[place.rank];
  memcpy(place.host, own->host, sizeof place.host);
  place.elders = memory_allocate((size_t)place.rank, sizeof *place.elders);
  for (int rank = 0; rank < place.ranks; rank++) {
    if (strcmp(cards[rank].host, own->host) != 0)
      continue;
    cpu_set_t common;
    CPU_AND(&common, &cards[rank].processors, &own->processors);
    place.rivals += rank == place.rank || CPU_COUNT(&common) > 0;
    if (rank < place.rank)
      place.elders[place.elder_count++] = rank;
  }
}

bool link_start(Error *error) {
  int level = 0;
  MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &place.rank);
  MPI_Comm_size(MPI_COMM_WORLD, &place.ranks);
  Card own = own_card(), *cards = gather(&own, sizeof own);
  find_neighbours(cards);
  int stranger = place.ranks - 1;
  while (stranger > 0 && strcmp(cards[stranger].build, cards[0].build) == 0)
    stranger--;
  free(cards);
  if (stranger > 0)
    return fail(error, "rank %d runs another version of vitral-mpi than rank 0", stranger);
  return level >= MPI_THREAD_SERIALIZED || fail(error, "this MPI does not support threads");
}

void link_stop(void) {
  free(place.elders);
  MPI_Finalize();
}

const Place *link_place(void) { return &place; }
