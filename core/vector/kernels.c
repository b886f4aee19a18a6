// Compiled once for each table in core/cpu/kernels.c. The build defines KERNELS_NAME.
#include "core/vector/anneal.h"
#include "core/vector/cover.h"
#include "core/vector/depth.h"
#include "core/vector/draw.h"

const Kernels KERNELS_NAME = {
    .channels = CHANNELS,
    .cover = cover,
    .fill = fill,
    .paint = paint,
    .stamp = stamp,
    .score = score,
    .read = read_canvas,
    .expose = expose,
    .descend = descend,
    .lift = lift,
    .measure = measure,
    .survey = survey,
    .tabulate = tabulate,
    .look_up = look_up,
    .anneal = anneal,
};
