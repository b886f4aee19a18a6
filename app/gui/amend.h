// Changes to a run that no engine is at work on. Each keeps as much of the genome as it can.
#pragma once

#include "app/run/run_state.h"

// Shapes are made to fit the new rules. If there are too many, those that gain least go.
void amend_search(RunState *state, const SearchOptions *options);

// These take over the picture. A new target is the old one at another size.
void amend_target(RunState *state, Picture target);
void amend_weights(RunState *state, Picture weights);

// Drops the budget, and anneals in cycles that start short, so that a change soon shows.
void amend_to_endless(RunState *state);

// Goes back to a blank canvas and to generation 0, with no end unless a budget was asked for.
void amend_to_blank(RunState *state);
