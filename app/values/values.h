// Reading the values of options. On failure, the error says what was expected.
#pragma once

#include "core/box.h"
#include "core/colour.h"
#include "core/error.h"

// Returns the name of a choice, or NULL past the last.
typedef const char *ChoiceName(int choice);

bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *value, Error *error);
bool parse_number(const char *text, double least, double most, double *value, Error *error);
bool parse_choice(const char *text, ChoiceName *name, int *choice, Error *error);

// A list with commas, in its order.
bool parse_choice_list(const char *text, ChoiceName *name, int *choices, int most, int *count,
                       Error *error);

// Sets a bit for each choice in such a list.
bool parse_choices(const char *text, ChoiceName *name, unsigned *choices, Error *error);

// Such as 500ms, 90s, 1.5m, 8h or 2d; a bare number is seconds.
bool parse_duration(const char *text, double *seconds, Error *error);

// Three or six hexadecimal digits, with or without '#', or one of CSS's sixteen basic names.
bool parse_colour(const char *text, Colour *colour, Error *error);
