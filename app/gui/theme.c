#include "app/gui/ui.h"

const Theme theme = {.ground = {18, 19, 23, 255},
                     .panel = {29, 31, 37, 255},
                     .control = {47, 50, 60, 255},
                     .accent = {245, 176, 65, 255},
                     .text = {232, 234, 240, 255},
                     .faint = {150, 156, 170, 255},
                     .alarm = {140, 38, 44, 255}};

// The font is part of the program, from the file that the build found.
__asm__(".pushsection .rodata\n"
        ".globl theme_font, theme_font_end\n"
        "theme_font: .incbin \"" VITRAL_FONT "\"\n"
        "theme_font_end:\n"
        ".popsection");
