// Bytes on their way between ranks. Values travel as they lie in memory, so all ranks must run
// the same build.
#pragma once

#include "core/engine.h"

// Zero is an empty one.
typedef struct {
  char *bytes;
  size_t size, capacity;
  size_t taken;
} Parcel;

// Makes it that much longer, and returns the new bytes.
void *parcel_extend(Parcel *parcel, size_t size);
void parcel_destroy(Parcel *parcel);

// Things are taken in the order in which they were put.
void parcel_put(Parcel *parcel, const void *bytes, size_t size);
void parcel_take(Parcel *parcel, void *bytes, size_t size);
bool parcel_is_spent(const Parcel *parcel);

// A new parcel that starts with a number, which says what the rest is.
Parcel parcel_of_kind(int kind);
int parcel_take_kind(Parcel *parcel);

// NULL comes back as a picture with no pixels.
void parcel_put_picture(Parcel *parcel, const Picture *picture);
Picture parcel_take_picture(Parcel *parcel);

// Taking overwrites a snapshot of the same problem.
void parcel_put_snapshot(Parcel *parcel, const Snapshot *snapshot);
void parcel_take_snapshot(Parcel *parcel, Snapshot *snapshot);

// Only the words in which a shape differs from `old`. Taking overwrites those.
void parcel_put_shape(Parcel *parcel, const Shape *shape, const Shape *old);
void parcel_take_shape(Parcel *parcel, Shape *shape);
