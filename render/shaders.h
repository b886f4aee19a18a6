// The text of the files in render/shaders, which the build embeds.
#pragma once

extern const char shader_atlas_vert[], shader_atlas_frag[], shader_preview_frag[];
extern const char shader_screen_vert[], shader_difference_frag[], shader_reduce_frag[];
