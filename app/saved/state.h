// A run's state as the members of a JSON object. docs/formats.md describes them.
#pragma once

#include <jansson.h>

#include "app/run/run_state.h"

json_t *state_to_json(const RunState *state);

// Refuses a state that no run could have reached. Destroy it afterwards, also on failure.
bool state_from_json(const json_t *json, RunState *state, Error *error);
