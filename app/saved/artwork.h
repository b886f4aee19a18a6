// Pictures and genomes as JSON. A row or a shape is one string, which keeps a large run quick to
// save. After a failed reading, destroy the result as usual.
#pragma once

#include <jansson.h>

#include "core/error.h"
#include "core/problem.h"

// An empty picture or genome is null.
json_t *picture_to_json(const Picture *picture);
json_t *genome_to_json(const Genome *genome);

bool picture_from_json(const json_t *json, Picture *picture, Error *error);

// Refuses a genome that no engine could have made for the problem.
bool genome_from_json(const json_t *json, const Problem *problem, Genome *genome, Error *error);
