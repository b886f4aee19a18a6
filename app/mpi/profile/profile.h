// `vitral-mpi profile`: what a round costs, and from what size more ranks help.
#pragma once

#include <stdio.h>

#include "app/mpi/parcel.h"
#include "app/options/options.h"

// A round of a job of one size. Times are in seconds.
typedef struct {
  int shapes;
  Size size;
  double alone;    // On rank 0, with no other rank.
  double compute;  // On the last rank to finish.
  double exchange; // All the rest: planning, sending and merging.
  double bytes;    // From all ranks together.
} Rung;

typedef struct {
  const char *name;
  double latency;   // Seconds for one hop of a collective.
  double bandwidth; // Bytes that a rank receives in a second.
} LinkSpeed;

enum { MOST_RUNGS = 7, PROJECTED_SIZES = 3, PROJECTED_LINKS = 4 };

// The job on more ranks than there are, each as fast as rank 0.
typedef struct {
  int ranks, working_ranks;
  double compute; // Measured on rank 0, for a few of their portions.
  double speedups[PROJECTED_LINKS];
} Projection;

typedef struct {
  const char *input;
  int ranks;
  Rung rungs[MOST_RUNGS]; // The job's own comes first.
  int rung_count;
  LinkSpeed links[PROJECTED_LINKS]; // The measured one comes first.
  Projection projections[PROJECTED_SIZES];
} LinkProfile;

int command_profile_link(const Options *options);

// Times rounds of the job with that many shapes, alone and on all ranks. Sets the compute times of
// the projections too, unless they are NULL.
bool rung_measure(Rung *rung, const Picture *picture, const Options *options, int shapes,
                  Projection *projections, Error *error);
double rung_speedup(const Rung *rung);

// Whether the ranks beat one alone by more than a measurement's noise.
bool rung_pays(const Rung *rung);

// Rank 0 calls the first, and the others the second, with ORDER_ECHO.
LinkSpeed link_speed_measure(void);
void link_speed_serve(Parcel *order);

// The seconds for which a round is on the link.
double link_speed_round(LinkSpeed link, int ranks, double bytes);

// Uses the engine up.
bool projections_measure(Projection *projections, Engine *engine, const Problem *problem,
                         const Genome *genome, Error *error);

// Fills in the other links and the speed-ups, once all is measured.
void projections_finish(LinkProfile *profile);

// StreamWriters of a LinkProfile.
bool link_profile_write_text(FILE *stream, const void *content, Error *error);
bool link_profile_write_json(FILE *stream, const void *content, Error *error);
