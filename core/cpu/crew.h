// How many threads to work with. Threads here wait for one another often, so on a machine that is
// busy with other work, fewer are faster. The number never changes a result.
#pragma once

typedef struct {
  int most, threads;
  double since, cpu_since; // When the present measurement began, by the clock and in CPU time.
  double retry_at;
} Crew;

Crew crew_create(int most);

// Call between pieces of work.
int crew_threads(Crew *crew);
