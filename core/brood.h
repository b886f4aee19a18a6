// A parent and its children, as the stages of a generation pass them on. Child 0 is the parent.
//
// No child is stored whole. Under random mutation it is the parent with a Change; under guided
// mutation, the parent with a subset of the Proposals. The arrays lie where the stages run.
#pragma once

#include "core/annealing.h"
#include "core/picture.h"
#include "core/portion.h"
#include "core/sieve.h"

enum { NO_SLOT = -1 };
// The parent, and the parent with all, half and a quarter of the proposals.
enum { BATCH_CHILDREN = 4 };

// What a visit to the frozen parent came up with.
typedef struct {
  int32_t slot;  // The shape that it replaces, or NO_SLOT.
  bool on_top;   // It is a newborn, so it goes above all the parent's shapes.
  uint32_t lot;  // Random bits, which choose the subsets that it is in.
  float promise; // The fall in the error that it would bring alone.
  uint32_t evaluations;
  Shape shape;
} Proposal;

typedef struct {
  int32_t count, best_count;
  Colour background, best_background;
  uint64_t best_score; // 0 while there is no best.
  uint64_t evaluations;
  float typical_gain;
  float doom; // Shapes of a lower standing are born again.
} Lineage;

typedef struct {
  Breeding breeding;
  Portion portion;
  bool guided;
  int size;   // The parent and its children.
  int visits; // In a batch. One more proposal follows theirs, for the background.
  Lineage *lineage;
  Shape *shapes, *next_shapes, *best_shapes;
  Sieve sieve; // Of `shapes`.
  Change *changes;
  Proposal *proposals;
  uint64_t *scores;
} Brood;

// One turn through the stages. A random generation is one step. A guided one is BATCHES steps, or,
// while the genome is short of shapes, as many steps of births as it takes. Those go unscored.
typedef struct {
  Phase phase;
  int batch;
  int births;
} Step;

// The places in a child's stack. Some may be empty.
PORTABLE int brood_slots(const Brood *brood) { return brood->breeding.most_shapes + brood->visits; }

PORTABLE Size brood_canvas_size(const Brood *brood) {
  Size size = {brood->breeding.canvas.right / SUBPIXELS, brood->breeding.canvas.bottom / SUBPIXELS};
  return size;
}

PORTABLE Parent brood_parent(const Brood *brood) {
  Parent parent = {brood->shapes, brood->lineage->count, brood->lineage->background};
  return parent;
}

PORTABLE Change brood_change(const Brood *brood, uint64_t generation, int child) {
  return portion_change(&brood->portion, &brood->breeding, brood_parent(brood), generation, child);
}

PORTABLE bool proposal_is_in(const Proposal *proposal, int child) {
  return child > 0 && (proposal->lot & ((1u << (child - 1)) - 1)) == 0;
}

// NULL if the slot is empty.
PORTABLE const Shape *brood_shape(const Brood *brood, int child, int slot) {
  int count = brood->lineage->count, most = brood->breeding.most_shapes;
  if (!brood->guided) {
    const Change *change = &brood->changes[child];
    return slot < child_count(change, count) ? child_shape(change, brood->shapes, slot) : NULL;
  }
  const Proposal *proposal = &brood->proposals[slot < most ? slot / BATCHES : slot - most];
  if (slot >= most)
    return proposal->on_top && proposal_is_in(proposal, child) ? &proposal->shape : NULL;
  if (proposal->slot == slot && proposal_is_in(proposal, child))
    return proposal->on_top ? NULL : &proposal->shape;
  return slot < count ? &brood->shapes[slot] : NULL;
}

PORTABLE Colour brood_background(const Brood *brood, int child) {
  if (!brood->guided)
    return brood->changes[child].background;
  const Proposal *proposal = &brood->proposals[brood->visits];
  return proposal->shape.count > 0 && proposal_is_in(proposal, child) ? proposal->shape.colour
                                                                      : brood->lineage->background;
}

// What a child's proposals lead one to expect.
typedef struct {
  float promise;
  float leeway; // How far short of the promise it may fall.
} Outlook;

PORTABLE void outlook_add(Outlook *outlook, const Brood *brood, int index, int child) {
  const Proposal *proposal = &brood->proposals[index];
  if (proposal->shape.count == 0 || !proposal_is_in(proposal, child))
    return;
  outlook->promise += proposal->promise;
  outlook->leeway += PROMISE_LEEWAY * fabsf(proposal->promise) +
                     TYPICAL_LEEWAY * max_float(brood->lineage->typical_gain, 0);
}

// Taking the lowest error would throw away the uphill moves that annealing needs. So take the
// largest subset that keeps its promise; one that does not holds proposals that clash.
PORTABLE int batch_select(Step step, const uint64_t *scores, const Outlook *outlooks) {
  if (step.births > 0)
    return 1;
  for (int child = 1; child < BATCH_CHILDREN; child++)
    if ((float)(int64_t)(scores[0] - scores[child]) >=
        outlooks[child].promise - outlooks[child].leeway)
      return child;
  return 0;
}

// Records a selection, once the winner's `count` shapes are in `next_shapes`. Returns whether they
// are the best so far, and so must be copied to `best_shapes`.
PORTABLE bool brood_succeed(const Brood *brood, Step step, int winner, int count) {
  Lineage *lineage = brood->lineage;
  lineage->background = brood_background(brood, winner);
  lineage->count = count;
  if (!brood->guided)
    lineage->evaluations += (uint64_t)brood->size - 1;
  // Random mutation never climbs, so it needs no best beside the parent.
  uint64_t score = brood->scores[winner];
  if (!brood->guided || step.births > 0 || (lineage->best_score > 0 && score > lineage->best_score))
    return false;
  lineage->best_score = score;
  lineage->best_count = count;
  lineage->best_background = lineage->background;
  return true;
}

// Ends a step: the winner's shapes become the parent's.
PORTABLE void brood_turn(Brood *brood) {
  Shape *old = brood->shapes;
  brood->shapes = brood->next_shapes;
  brood->next_shapes = old;
}
