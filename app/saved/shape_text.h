// A shape as a line of a run file.
#pragma once

#include <jansson.h>

#include "core/problem.h"

json_t *shape_to_json(const Shape *shape);

// Fails if it is malformed, or breaks the problem's rules.
bool shape_from_json(const json_t *json, const Problem *problem, Shape *shape);
