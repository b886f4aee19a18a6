// The values of --shape and --stroke-width, as text. On failure, the error says what was expected.
#pragma once

#include <stdio.h>

#include "app/values/values.h"
#include "core/rules.h"

// NULL past the last.
const char *shape_kind_name(int kind);

// Names or primitive's numbers, with commas between them. "mixed" and 0 are all kinds.
bool parse_kinds(const char *text, Kinds *kinds, Error *error);

// MIN:MAX or one width, in working pixels.
bool parse_strokes(const char *text, StrokeRange *strokes, Error *error);

// What those read. The caller frees it.
char *kinds_as_text(Kinds kinds);
char *strokes_as_text(StrokeRange strokes);

void kinds_print_help(FILE *stream);

// What to call one shape of a picture with these kinds.
const char *kinds_noun(Kinds kinds);
