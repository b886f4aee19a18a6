// Colours are counted in the cells of a cube. The cluster of cells that is furthest from being one
// colour is then cut in two, again and again.
#include "render/quantizer.h"

#include <stdlib.h>

#include "core/memory.h"

// A cell is four levels wide, which is too little to see.
enum { CELL_BITS = 6, CELLS = 1 << 3 * CELL_BITS, CHANNELS = 3 };

typedef struct {
  double pixels, sum[CHANNELS];
  int cell;
} Heap;

// A stretch of the heaps.
typedef struct {
  Heap *first, *end;
  double mean[CHANNELS];
  int widest;    // The channel in which they differ most.
  double spread; // Their squared error in that channel.
} Cluster;

struct Quantizer {
  int count;
  int heap_of_cell[CELLS]; // Counting from 1, or 0 for none. Choosing puts the heaps out of order.
  uint8_t choice_of_cell[CELLS];
  Heap heaps[CELLS];
};

Quantizer *quantizer_create(void) { return memory_allocate(1, sizeof(Quantizer)); }

void quantizer_destroy(Quantizer *quantizer) { free(quantizer); }

void quantizer_clear(Quantizer *quantizer) {
  while (quantizer->count > 0)
    quantizer->heap_of_cell[quantizer->heaps[--quantizer->count].cell] = 0;
}

static int cell_of(Colour colour) {
  int shift = 8 - CELL_BITS;
  return (colour.red >> shift << CELL_BITS | colour.green >> shift) << CELL_BITS |
         colour.blue >> shift;
}

void quantizer_add(Quantizer *quantizer, Colour colour) {
  int cell = cell_of(colour);
  if (!quantizer->heap_of_cell[cell]) {
    quantizer->heaps[quantizer->count++] = (Heap){.cell = cell};
    quantizer->heap_of_cell[cell] = quantizer->count;
  }
  Heap *heap = &quantizer->heaps[quantizer->heap_of_cell[cell] - 1];
  heap->pixels++;
  heap->sum[0] += colour.red;
  heap->sum[1] += colour.green;
  heap->sum[2] += colour.blue;
}

static Cluster cluster_of(Heap *first, Heap *end) {
  Cluster cluster = {.first = first, .end = end};
  for (int channel = 0; channel < CHANNELS; channel++) {
    double pixels = 0, sum = 0, squares = 0;
    for (const Heap *heap = first; heap < end; heap++) {
      pixels += heap->pixels;
      sum += heap->sum[channel];
      squares += heap->sum[channel] * heap->sum[channel] / heap->pixels;
    }
    cluster.mean[channel] = sum / pixels;
    double spread = squares - sum * cluster.mean[channel];
    if (spread > cluster.spread) {
      cluster.spread = spread;
      cluster.widest = channel;
    }
  }
  return cluster;
}

// Leaves the heaps below the mean in `cluster`, and returns the others.
static Cluster cut(Cluster *cluster) {
  Heap *middle = cluster->first, *end = cluster->end;
  for (Heap *heap = cluster->first; heap < end; heap++)
    if (heap->sum[cluster->widest] < cluster->mean[cluster->widest] * heap->pixels) {
      Heap low = *heap;
      *heap = *middle;
      *middle++ = low;
    }
  *cluster = cluster_of(cluster->first, middle);
  return cluster_of(middle, end);
}

// A spread this small is rounding, and the mean might not part the heaps.
static Cluster *find_loosest(Cluster *clusters, int count) {
  Cluster *loosest = clusters;
  for (int index = 1; index < count; index++)
    if (clusters[index].spread > loosest->spread)
      loosest = &clusters[index];
  return loosest->spread > 1 ? loosest : NULL;
}

int quantizer_choose(Quantizer *quantizer, uint8_t (*table)[3]) {
  if (quantizer->count == 0)
    return 0;
  Cluster clusters[QUANTIZER_MOST_COLOURS];
  clusters[0] = cluster_of(quantizer->heaps, quantizer->heaps + quantizer->count);
  int count = 1;
  for (Cluster *loosest;
       count < QUANTIZER_MOST_COLOURS && (loosest = find_loosest(clusters, count)); count++)
    clusters[count] = cut(loosest);
  for (int choice = 0; choice < count; choice++) {
    for (int channel = 0; channel < CHANNELS; channel++)
      table[choice][channel] = (uint8_t)lround(clusters[choice].mean[channel]);
    for (const Heap *heap = clusters[choice].first; heap < clusters[choice].end; heap++)
      quantizer->choice_of_cell[heap->cell] = (uint8_t)choice;
  }
  return count;
}

int quantizer_look_up(const Quantizer *quantizer, Colour colour) {
  return quantizer->choice_of_cell[cell_of(colour)];
}
