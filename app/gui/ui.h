// Dear ImGui, for C. Lengths are in the framebuffer's pixels, and text is never a format.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

#include "app/values/values.h"

typedef struct GLFWwindow GLFWwindow;

typedef struct {
  Colour ground, panel, control, accent, text, faint, alarm;
} Theme;

extern const Theme theme;

typedef enum { FONT_PLAIN, FONT_SMALL, FONT_LARGE, FONT_CODE, FONT_COUNT } Font;
typedef enum { BUTTON_PLAIN, BUTTON_LIT, BUTTON_DISABLED } ButtonLook;

// The mouse, over a surface or dragging from it.
typedef struct {
  Point at, moved;
  bool is_over, is_pressed, is_double_clicked, is_down, is_other_down;
  float wheel;
} Pointer;

// Set the window's own callbacks first; they are still called.
void ui_start(GLFWwindow *window);
void ui_stop(void);

// Returns the window's box.
Box ui_begin_frame(float scale);
void ui_end_frame(void);

// A multiple of the font's size.
int ui_em(double ems);
bool ui_is_typing(void);
bool ui_is_editing(void);

// Controls go in a panel, or in a card, which floats above the panels and is as high as it needs.
// A translucent panel veils the others.
// `anchor` is where a card's top (0), middle (0.5) or bottom (1) goes.
void ui_begin_panel(const char *name, Box box, Colour colour);
void ui_begin_card(const char *name, Point anchor, float pivot, int width, Colour colour);
void ui_end(void);

// Controls stand one below the other, unless this comes between them.
void ui_same_line(void);
// The width of each of `count` controls that share a line.
int ui_share(int count);
Box ui_reserve(int height);

void ui_text(Font font, Colour colour, const char *text);
void ui_heading(const char *text);
// For the control before it.
void ui_tooltip(const char *text);

// A width of 0 fits the label.
bool ui_button(const char *label, int width, ButtonLook look);
bool ui_choice(const char *label, int *choice, ChoiceName *name);
// A click chooses one bit, and with Ctrl adds or removes it, unless none would be left. A last
// entry, `all`, sets them all.
bool ui_choices(const char *label, const char *summary, uint32_t *bits, ChoiceName *name,
                const char *all);
bool ui_check(const char *label, bool *value);
// What the user typed over `text`, once they press Enter; otherwise NULL. It lasts until the next
// call.
const char *ui_field(const char *label, const char *text, const char *hint);
// True once the user lets go. A range past 255 is logarithmic. `format` is for printf, of one int.
bool ui_slider(const char *label, int *value, int least, int most, const char *format);
Pointer ui_surface(Box box);

// These draw in the panel or card that is open.
void ui_draw_box(Box box, Colour colour, int rounding);
void ui_draw_line(const Point *points, int count, Colour colour, double thickness);
void ui_draw_polygon(const Point *points, int count, Colour colour);
void ui_draw_ring(Point centre, int radius, Colour colour, double thickness);
// The point is at the text's top, and at its left (0), middle (0.5) or right (1).
void ui_draw_text(Font font, Point at, float pivot, Colour colour, const char *text);
int ui_text_width(Font font, const char *text);

#ifdef __cplusplus
}
#endif
