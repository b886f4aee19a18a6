#include "app/mpi/territories.h"

// A cut is placed to within this part of a side.
enum { BINS = 1024 };
// What a box costs with no shape in it, so that one is cut by its area.
static const double BARE_COST = 0.01;
// Beyond any vertex, and safe to subtract.
enum { FAR = 1 << 24 };

typedef struct {
  Box box;
  Load *loads;
  int load_count;
  Claim *claims;
  int claim_count;
} District;

static int along(Point point, bool upright) { return upright ? point.x : point.y; }

// The coordinate, from `low` to `high`, below which that share of the cost lies.
static int quantile(const District *part, bool upright, int low, int high, double share) {
  double bins[BINS], left = share * BARE_COST, width = (double)max_int(high - low, 1) / BINS;
  for (int bin = 0; bin < BINS; bin++)
    bins[bin] = BARE_COST / BINS;
  for (const Load *load = part->loads; load < part->loads + part->load_count; load++) {
    bins[clamp_int((int)((along(load->centre, upright) - low) / width), 0, BINS - 1)] += load->cost;
    left += share * load->cost;
  }
  int bin = 0;
  for (; bin < BINS && left > bins[bin] / 2; bin++)
    left -= bins[bin];
  return min_int(low + (int)ceil(bin * width), high);
}

// Moves the loads below the cut to the front, and returns their number.
static int partition(const District *part, bool upright, int cut) {
  int below = 0;
  for (int index = 0; index < part->load_count; index++) {
    Load load = part->loads[index];
    if (along(load.centre, upright) < cut) {
      part->loads[index] = part->loads[below];
      part->loads[below++] = load;
    }
  }
  return below;
}

static double share_of(const Claim *claims, int count) {
  double sum = 0;
  for (int index = 0; index < count; index++)
    sum += claims[index].share;
  return sum;
}

// Cuts a part in two, keeping the first and returning the second. Each gets a third or more of the
// claims.
static District split(District *part, Box canvas, Roll roll) {
  Box seen = box_intersect(part->box, canvas);
  // Short borders are cheap, but one that is always in the same place could show.
  float width = (float)box_width(seen), height = (float)box_height(seen);
  bool upright = random_unit(roll.a) * (width * width + height * height) < width * width;
  int least = divide_up(part->claim_count, 3);
  int claims = least + random_below(roll.b, part->claim_count - 2 * least + 1);
  int cut =
      quantile(part, upright, upright ? seen.left : seen.top, upright ? seen.right : seen.bottom,
               share_of(part->claims, claims) / share_of(part->claims, part->claim_count));
  int loads = partition(part, upright, cut);
  District second = {part->box, part->loads + loads, part->load_count - loads,
                     part->claims + claims, part->claim_count - claims};
  *(upright ? &second.box.left : &second.box.top) = cut;
  *(upright ? &part->box.right : &part->box.bottom) = cut;
  part->load_count = loads;
  part->claim_count = claims;
  return second;
}

static void shuffle(Claim *claims, int count, Random *random) {
  for (int index = count - 1; index > 0; index--) {
    int other = random_below(random_roll(random).a, index + 1);
    Claim claim = claims[index];
    claims[index] = claims[other];
    claims[other] = claim;
  }
}

void territories_cut(Box canvas, Load *loads, int load_count, Claim *claims, int claim_count,
                     Random *random) {
  // Each cut leaves two thirds of the claims at most, so this is deep enough for any int.
  District pending[64] = {{{-FAR, -FAR, FAR, FAR}, loads, load_count, claims, claim_count}};
  shuffle(claims, claim_count, random);
  for (int top = 0; top >= 0;)
    if (pending[top].claim_count > 1) {
      pending[top + 1] = split(&pending[top], canvas, random_roll(random));
      top++;
    } else {
      pending[top].claims->territory = pending[top].box;
      top--;
    }
}
