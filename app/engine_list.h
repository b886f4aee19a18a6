// `vitral engines`: what each engine would run on, or why it cannot.
#pragma once

#include "core/engine.h"

bool engine_list_print(Resources resources, bool as_json, Error *error);
