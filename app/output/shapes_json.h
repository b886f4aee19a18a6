// A genome as JSON for other programs. docs/exports.md gives the schema.
#pragma once

#include <stdio.h>

#include "core/error.h"
#include "core/genome.h"

bool shapes_json_write(FILE *stream, const Genome *genome, Error *error);
