// A checksum of what a JSON object says, which spacing, the order of keys and the spelling of
// numbers do not change.
#pragma once

#include <jansson.h>
#include <stdbool.h>

// Sets the object's "checksum" to that of its other members.
void seal_apply(json_t *object);
bool seal_is_intact(json_t *object);
