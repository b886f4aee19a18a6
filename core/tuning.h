// The search's constants. docs/method.md says how they work together.
#pragma once

// Shapes

// Grid steps to a working pixel. Finer grids lengthen the SVG and no longer lower the error.
#define SUBPIXELS 4
// How far a vertex may leave the canvas, as a share of its long side: a triangle needs room to
// cover a corner.
#define OVERHANG 0.25f
// Least area per length of outline, in pixels. Thinner shapes pass for a tint at the working size
// and show as hairlines in print.
#define LEAST_THICKNESS 0.4f
// The same for a box or a disc: the least length of an axis, in pixels.
#define LEAST_BREADTH 1.5f
// How far a flattened curve may stray, in pixels, when it is drawn and when it is read from a
// table.
#define DRAWN_TOLERANCE 0.1f
#define TALLIED_TOLERANCE 0.4f
// The most corners that a curved figure has in a table or in OpenGL's atlas.
#define SEARCH_CORNERS 32
// Least evolved opacity. Fainter shapes need colours too extreme for 8-bit renderers to blend well.
#define LEAST_OPACITY 32

// A visit

// A round tries this many places for one vertex at once, which fills a 256-bit vector.
#define ROUND_TRIES 8
// Rounds for each vertex, or for a figure, against one table: about as much work as the table was.
#define VISIT_LAPS 6
// A window's margin, as a share of the shape's extent and in pixels beyond that.
#define MARGIN_SHARE 0.1f
#define MARGIN_PIXELS 2.0f
// The deviation of the longest steps, as a share of the margin.
#define REACH_SHARE 1.1f
// A slide changes one edge less than a free step does, so it can go this many times as far.
#define SLIDE_LENGTH 3.0f
// A figure's steps, as a share of a vertex's. Most move a side twice as far.
#define FIGURE_REACH 0.8f
// A window larger than this many shapes' shares of the picture is visited less often, in
// proportion.
#define COSTLY_WINDOW 40.0f
// Tables only estimate the edges. A result whose true gain falls further than this many
// temperatures below the old shape's is thrown away.
#define TOLERATED_LOSS 1.5f

// Birth

// Pixels sampled to find a place where the error is high.
#define BIRTH_SAMPLES 32
// Random shapes scored to find a newborn worth annealing.
#define BIRTH_TRIES 10
// How far their corners stray from a regular polygon's, in radii.
#define BIRTH_ROUGHNESS 0.6f
// Tables that a newborn is annealed against, since its colour changes much as it grows.
#define BIRTH_TABLES 2
// A cradle's radius, in sides of the square that each shape has to itself.
#define BIRTH_RADIUS 1.2f
// The deviation of a newborn's longest steps, in radii of its cradle.
#define BIRTH_REACH 0.4f
// The first genome grows by this share at a time, so that births can run side by side.
#define BIRTH_GROWTH 0.125f
// A newborn's gain counts this many times, since its neighbours have yet to make room for it.
#define BIRTH_GRACE 2.0f
// The share of shapes that is born again in the hottest generation.
#define REBIRTH_SHARE 0.05f
// Luck in being chosen for it, so that it is not the same weak shapes every time.
#define REBIRTH_LUCK 0.5f
// The progress at which rebirth ends, leaving the last newborns time to settle.
#define REBIRTH_END 0.85f

// Annealing

// The first and last temperature, as shares of the gain of the shape at the lower quartile.
#define FIRST_TEMPERATURE 0.15f
#define LAST_TEMPERATURE 0.004f
// The shapes looked at to find that quartile.
#define TYPICAL_SAMPLE 256
// The progress from which only improvements are taken.
#define QUENCH_START 0.95f

// Levels of detail

// Pixels to a triangle at the start of a long cycle. With fewer, the end is worse.
#define COARSE_PIXELS 200.0f
// The same for a cycle of up to SHORT_CYCLE generations, which is after speed.
#define HASTY_PIXELS 70.0f
#define SHORT_CYCLE 8
// Pixels to a shape beyond which a finer level no longer moves any shape.
#define FINE_PIXELS 8192.0f
// The progress at which the search leaves the coarsest level, and reaches the finest.
#define REFINE_START 0.4f
#define REFINE_END 0.9f

// The batch schedule

// Batches in a generation. With fewer, so many shapes move at once that most proposals clash.
#define BATCHES 4
// The most pixels in a window. A larger one is taken from a coarser level.
#define WINDOW_CELLS 16384
// A child may fall short of its promise by this share of each proposal's, and by this share of the
// typical gain for each proposal, which covers what rasterizers disagree on.
#define PROMISE_LEEWAY 0.5f
#define TYPICAL_LEEWAY 0.05f

// Random mutation

// The deviation of the largest change to a channel or an opacity.
#define COLOUR_NUDGE 32
// The deviation of a vertex's longest steps, as a share of the shape's extent.
#define BLIND_REACH 0.25f
// Tries at a valid change before a child is left as its parent.
#define CHANGE_ATTEMPTS 4
