// How a shape changes the error, and the colour and opacity that change it most.
// docs/method.md derives these formulas.
#pragma once

#include "core/rules.h"

// Float channels are centred on zero, where their sums cancel least.
#define CHANNEL_CENTRE 128.0f

// Opaque pictures use three channels; transparent ones add alpha, and are premultiplied.
enum { COLOUR_CHANNELS = 3, ALPHA_CHANNEL = 3, MAX_CHANNELS = 4 };

// What a shape lays down. Its alpha channel is always full: `opacity` thins all four.
typedef struct {
  float channel[MAX_CHANNELS];
  float opacity;
} Ink;

// One channel of a pixel, seen from one depth in the stack. A weight map scales `wanted` and
// `transmittance` by its square root, which weighs every term below once.
typedef struct {
  float under;         // The colour of the layers below.
  float wanted;        // The target, less the light that the layers above add.
  float transmittance; // The share of light that the layers above let through.
} Sample;

// Sums over the pixels of a shape, with T for transmittance times coverage, u for the colour
// under it and r for the residual.
typedef struct {
  float pull[COLOUR_CHANNELS];   // T r
  float pull_under;              // T r.u
  float weight;                  // T^2
  float ground[COLOUR_CHANNELS]; // T^2 u
  float ground_squared;          // T^2 |u|^2
} Moments;

// What is left of the moments once the colour k is chosen: at opacity a, the squared error falls
// by 2 a benefit - a^2 cost.
typedef struct {
  float benefit; // T r.(k - u)
  float cost;    // T^2 |k - u|^2
} Tally;

PORTABLE float channel_from_byte(int byte) { return (float)byte - CHANNEL_CENTRE; }

// A blend of colours stays in their range, so a score, unlike a packed pixel, needs no clamp.
PORTABLE int blend_to_byte(float channel) { return (int)(channel + (CHANNEL_CENTRE + 0.5f)); }

PORTABLE int channel_to_byte(float channel) {
  return blend_to_byte(clamp_float(channel, channel_from_byte(0), channel_from_byte(255)));
}

PORTABLE Ink ink_of_shape(Colour colour) {
  Ink ink = {{channel_from_byte(colour.red), channel_from_byte(colour.green),
              channel_from_byte(colour.blue), channel_from_byte(255)},
             (float)colour.alpha / 255};
  return ink;
}

// A background is opaque, or else transparent black.
PORTABLE Ink ink_of_background(Colour colour) {
  Ink ink = ink_of_shape(colour);
  ink.channel[ALPHA_CHANNEL] = channel_from_byte(colour.alpha);
  ink.opacity = 1;
  return ink;
}

PORTABLE float blend(float under, float ink, float share) { return under + (ink - under) * share; }

PORTABLE float sample_residual(Sample sample) {
  return sample.wanted - sample.transmittance * sample.under;
}

// Adds one channel of one pixel.
PORTABLE void moments_add(Moments *moments, Sample sample, int channel, float coverage) {
  float seen = sample.transmittance * coverage;
  float pull = seen * sample_residual(sample);
  // Measured from the ink's full alpha, that channel has no colour to solve for.
  float under = sample.under - (channel == ALPHA_CHANNEL ? channel_from_byte(255) : 0);
  float ground = seen * seen * under;
  moments->pull_under += pull * under;
  moments->ground_squared += ground * under;
  if (channel == 0)
    moments->weight += seen * seen;
  if (channel != ALPHA_CHANNEL) {
    moments->pull[channel] += pull;
    moments->ground[channel] += ground;
  }
}

PORTABLE void moments_merge(Moments *sum, const Moments *part) {
  for (int channel = 0; channel < COLOUR_CHANNELS; channel++) {
    sum->pull[channel] += part->pull[channel];
    sum->ground[channel] += part->ground[channel];
  }
  sum->pull_under += part->pull_under;
  sum->weight += part->weight;
  sum->ground_squared += part->ground_squared;
}

// Adds one channel of one fully covered pixel.
PORTABLE void tally_add(Tally *tally, Sample sample, float ink) {
  float change = sample.transmittance * (ink - sample.under);
  tally->benefit += change * sample_residual(sample);
  tally->cost += change * change;
}

PORTABLE Tally tally_plus(Tally a, Tally b) {
  Tally sum = {a.benefit + b.benefit, a.cost + b.cost};
  return sum;
}

PORTABLE Tally tally_minus(Tally a, Tally b) {
  Tally difference = {a.benefit - b.benefit, a.cost - b.cost};
  return difference;
}

PORTABLE float tally_gain(Tally tally, float opacity) {
  return opacity * (2 * tally.benefit - opacity * tally.cost);
}

// The floor keeps a flat ground, where both are 0, from dividing by zero.
PORTABLE float tally_best_opacity(Tally tally, float least, float most) {
  return clamp_float(tally.benefit / max_float(tally.cost, 1e-3f), least, most);
}

PORTABLE float dot_colours(const float *a, const float *b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

PORTABLE Tally moments_tally(const Moments *moments, Colour colour) {
  Ink ink = ink_of_shape(colour);
  Tally tally = {dot_colours(ink.channel, moments->pull) - moments->pull_under,
                 dot_colours(ink.channel, ink.channel) * moments->weight -
                     2 * dot_colours(ink.channel, moments->ground) + moments->ground_squared};
  return tally;
}

// The best red, green and blue at a given opacity. The weight must be positive.
PORTABLE Colour moments_best_colour(const Moments *moments, float opacity) {
  uint8_t bytes[COLOUR_CHANNELS];
  for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
    bytes[channel] = (uint8_t)channel_to_byte(
        (moments->pull[channel] / opacity + moments->ground[channel]) / moments->weight);
  Colour colour = {bytes[0], bytes[1], bytes[2], 255};
  return colour;
}

PORTABLE bool moments_are_hidden(const Moments *moments) { return moments->weight < 1e-3f; }

typedef struct {
  Colour colour;
  float gain;
} Fit;

// The best opacity for a colour.
PORTABLE Fit moments_fit_opacity(const Moments *moments, Colour colour, float least, float most) {
  Tally tally = moments_tally(moments, colour);
  int alpha = round_to_int(255 * tally_best_opacity(tally, least, most));
  Fit fit = {colour_with_alpha(colour, alpha), tally_gain(tally, (float)alpha / 255)};
  return fit;
}

// The best colour at the given opacity, and then the best opacity for that colour.
PORTABLE Fit moments_fit_from(const Moments *moments, float opacity, float least, float most) {
  return moments_fit_opacity(moments, moments_best_colour(moments, opacity), least, most);
}

PORTABLE Fit moments_fit_freely(const Moments *moments, Colour old, float least, float most) {
  // With the colour free, only the ground's variation says anything about the opacity.
  Tally variation = {
      dot_colours(moments->pull, moments->ground) / moments->weight - moments->pull_under,
      moments->ground_squared - dot_colours(moments->ground, moments->ground) / moments->weight};
  Fit fresh = moments_fit_from(moments, tally_best_opacity(variation, least, most), least, most);
  // Where the colour cannot go as far as that needs, the old opacity is the better start.
  Fit kept = moments_fit_from(moments, (float)old.alpha / 255, least, most);
  // The winner's colour may still be the one for another opacity.
  Colour better = fresh.gain > kept.gain ? fresh.colour : kept.colour;
  return moments_fit_from(moments, (float)better.alpha / 255, least, most);
}

PORTABLE Fit moments_fit_palette(const Moments *moments, const Palette *palette, float least,
                                 float most) {
  Fit best = {palette->colours[0], -INFINITY};
  for (int index = 0; index < palette->count; index++) {
    Fit fit = moments_fit_opacity(moments, palette->colours[index], least, most);
    if (fit.gain > best.gain)
      best = fit;
  }
  return best;
}

// Gives the shape its best 8-bit colour and opacity, and the gain that these achieve.
PORTABLE void moments_fit(const Moments *moments, const ShapeRules *rules, Shape *shape) {
  if (moments_are_hidden(moments)) {
    shape->gain = 0;
    return;
  }
  float least = (float)rules->least_opacity / 255, most = (float)rules->most_opacity / 255;
  Fit fit = rules->palette ? moments_fit_palette(moments, rules->palette, least, most)
                           : moments_fit_freely(moments, shape->colour, least, most);
  shape->colour = fit.colour;
  shape->gain = fit.gain;
}
