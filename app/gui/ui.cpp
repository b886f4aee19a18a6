#include "app/gui/ui.h"

#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <cstdio>
#include <imgui.h>

extern "C" char theme_font[], theme_font_end[];

namespace {

const float FONT_SIZES[FONT_COUNT] = {16, 13.5F, 28, 17};
const double LABEL_EMS = 5.6;
const ImGuiWindowFlags FIXED = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                               ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse;

ImVec2 vector(Point point) { return {(float)point.x, (float)point.y}; }
Point point(ImVec2 vector) { return {(int)vector.x, (int)vector.y}; }
ImColor paint(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }
ImFont *face(Font font) { return ImGui::GetIO().Fonts->Fonts[font]; }

ImColor lighter(Colour colour, int by) {
  return {min_int(colour.red + by, 255), min_int(colour.green + by, 255),
          min_int(colour.blue + by, 255)};
}

void set_colours(ImVec4 *colours) {
  // A control's colour is followed by those for when it is hovered and when it is held.
  const ImGuiCol controls[] = {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header};
  for (ImGuiCol control : controls)
    for (int state = 0; state < 3; state++)
      colours[control + state] = lighter(theme.control, 14 * state);
  colours[ImGuiCol_Text] = paint(theme.text);
  colours[ImGuiCol_PopupBg] = lighter(theme.panel, 8);
  colours[ImGuiCol_ScrollbarBg] = paint(theme.panel);
  colours[ImGuiCol_CheckMark] = paint(theme.accent);
  colours[ImGuiCol_SliderGrab] = colours[ImGuiCol_SliderGrabActive] = paint(theme.accent);
  colours[ImGuiCol_SliderGrab].w = 0.4F;
}

void set_style(float scale) {
  ImGuiStyle &style = ImGui::GetStyle() = ImGuiStyle();
  style.WindowPadding = {14, 10};
  style.FramePadding = {10, 5};
  style.ItemSpacing = {6, 5};
  style.FrameRounding = style.GrabRounding = style.PopupRounding = 5;
  style.WindowBorderSize = 0;
  style.ScaleAllSizes(scale);
  set_colours(style.Colors);
}

void load_fonts(float scale) {
  // Drawing glyphs is much of the app's start, so only fonts that show file names get them all.
  static const ImWchar few[] = {0x20, 0x7e, 0xb7, 0xb7, 0x2026, 0x2026, 0};
  static const ImWchar all[] = {0x20, 0x17f, 0x386, 0x3ce, 0x400, 0x45f, 0x2013, 0x2026, 0};
  ImFontAtlas *fonts = ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
  fonts->Clear();
  for (int font = 0; font < FONT_COUNT; font++) {
    // Two hyphens would run together into a dash.
    config.GlyphExtraSpacing.x = font == FONT_CODE ? 1.3F * scale : 0;
    fonts->AddFontFromMemoryTTF(theme_font,
                                (int)((uintptr_t)theme_font_end - (uintptr_t)theme_font),
                                roundf(FONT_SIZES[font] * scale), &config,
                                font == FONT_PLAIN || font == FONT_CODE ? all : few);
  }
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

void begin(const char *name, Colour colour, int rounding, ImGuiWindowFlags flags) {
  ImGui::PushStyleColor(ImGuiCol_WindowBg, paint(colour).Value);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, (float)rounding);
  ImGui::Begin(name, nullptr, FIXED | flags);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
}

// Call ImGui::PopID after the control.
void begin_labelled(const char *label) {
  ImGui::AlignTextToFramePadding();
  ui_text(FONT_PLAIN, theme.faint, label);
  ImGui::SameLine((float)ui_em(LABEL_EMS));
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::PushID(label);
}

ImDrawList *trace(const Point *points, int count) {
  ImDrawList *list = ImGui::GetWindowDrawList();
  for (int index = 0; index < count; index++)
    list->PathLineTo(vector(points[index]));
  return list;
}

} // namespace

void ui_start(GLFWwindow *window) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window, true);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

void ui_stop(void) {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

Box ui_begin_frame(float scale) {
  ImGuiIO &io = ImGui::GetIO();
  if (io.Fonts->Fonts.empty() || face(FONT_PLAIN)->FontSize != roundf(FONT_SIZES[0] * scale)) {
    set_style(scale);
    load_fonts(scale);
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImVec2 density = io.DisplayFramebufferScale;
  io.DisplaySize = {io.DisplaySize.x * density.x, io.DisplaySize.y * density.y};
  io.MousePos = {io.MousePos.x * density.x, io.MousePos.y * density.y};
  io.DisplayFramebufferScale = {1, 1};
  ImGui::NewFrame();
  return box_of_size((int)io.DisplaySize.x, (int)io.DisplaySize.y);
}

void ui_end_frame(void) {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

int ui_em(double ems) { return (int)lround(ems * face(FONT_PLAIN)->FontSize); }
bool ui_is_typing(void) { return ImGui::GetIO().WantTextInput; }
bool ui_is_editing(void) { return ImGui::IsAnyItemActive(); }

void ui_begin_panel(const char *name, Box box, Colour colour) {
  ImGui::SetNextWindowPos(vector({box.left, box.top}));
  ImGui::SetNextWindowSize(vector({box_width(box), box_height(box)}));
  bool is_veil = colour.alpha > 0 && colour.alpha < 255;
  begin(name, colour, 0, is_veil ? 0 : ImGuiWindowFlags_NoBringToFrontOnFocus);
}

void ui_begin_card(const char *name, Point anchor, float pivot, int width, Colour colour) {
  ImGui::SetNextWindowPos(vector(anchor), ImGuiCond_Always, {0.5F, pivot});
  ImGui::SetNextWindowSize(vector({width, 0}));
  if (!ImGui::IsAnyItemActive() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
    ImGui::SetNextWindowFocus();
  begin(name, colour, ui_em(0.6), 0);
}

void ui_end(void) { ImGui::End(); }
void ui_same_line(void) { ImGui::SameLine(); }

int ui_share(int count) {
  float gap = ImGui::GetStyle().ItemSpacing.x;
  return (int)((ImGui::GetContentRegionAvail().x + gap) / (float)count - gap);
}

Box ui_reserve(int height) {
  ImGui::Dummy(vector({ui_share(1), height}));
  Point first = point(ImGui::GetItemRectMin()), last = point(ImGui::GetItemRectMax());
  return {first.x, first.y, last.x, last.y};
}

void ui_text(Font font, Colour colour, const char *text) {
  ImGui::PushFont(face(font));
  ImGui::PushTextWrapPos();
  ImGui::TextColored(paint(colour), "%s", text);
  ImGui::PopTextWrapPos();
  ImGui::PopFont();
}

void ui_heading(const char *text) {
  ui_reserve(ui_em(0.2));
  ui_text(FONT_SMALL, theme.accent, text);
}

void ui_tooltip(const char *text) {
  if (ImGui::IsItemHovered() && !ImGui::IsItemActive())
    ImGui::SetTooltip("%s", text);
}

bool ui_button(const char *label, int width, ButtonLook look) {
  bool is_lit = look == BUTTON_LIT;
  for (int state = 0; is_lit && state < 3; state++)
    ImGui::PushStyleColor(ImGuiCol_Button + state, lighter(theme.accent, 14 * state).Value);
  ImGui::PushStyleColor(ImGuiCol_Text, paint(is_lit ? theme.ground : theme.text).Value);
  ImGui::BeginDisabled(look == BUTTON_DISABLED);
  bool is_clicked = ImGui::Button(label, vector({width, 0}));
  ImGui::EndDisabled();
  ImGui::PopStyleColor(is_lit ? 4 : 1);
  return is_clicked;
}

bool ui_choice(const char *label, int *choice, ChoiceName *name) {
  int old = *choice;
  begin_labelled(label);
  if (ImGui::BeginCombo("", name(old))) {
    for (int other = 0; name(other); other++)
      if (ImGui::Selectable(name(other), other == old))
        *choice = other;
    ImGui::EndCombo();
  }
  ImGui::PopID();
  return *choice != old;
}

bool ui_choices(const char *label, const char *summary, uint32_t *bits, ChoiceName *name,
                const char *all) {
  uint32_t old = *bits, bit = 1;
  bool adds = ImGui::GetIO().KeyCtrl;
  begin_labelled(label);
  if (ImGui::BeginCombo("", summary, ImGuiComboFlags_HeightLarge)) {
    for (int choice = 0; name(choice); choice++, bit *= 2)
      if (ImGui::Selectable(name(choice), (old & bit) != 0,
                            adds ? ImGuiSelectableFlags_DontClosePopups : 0))
        *bits = adds && old != bit ? old ^ bit : bit;
    if (ImGui::Selectable(all))
      *bits = bit - 1;
    ImGui::EndCombo();
  }
  ImGui::PopID();
  return *bits != old;
}

bool ui_check(const char *label, bool *value) {
  begin_labelled(label);
  bool has_changed = ImGui::Checkbox("", value);
  ImGui::PopID();
  return has_changed;
}

const char *ui_field(const char *label, const char *text, const char *hint) {
  static char typed[4096];
  snprintf(typed, sizeof typed, "%s", text);
  begin_labelled(label);
  bool is_entered =
      ImGui::InputTextWithHint("", hint, typed, sizeof typed, ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::PopID();
  return is_entered ? typed : nullptr;
}

bool ui_slider(const char *label, int *value, int least, int most, const char *format) {
  begin_labelled(label);
  ImGui::SliderInt("", value, least, most, format,
                   ImGuiSliderFlags_AlwaysClamp | (most > 255 ? ImGuiSliderFlags_Logarithmic : 0));
  ImGui::PopID();
  return ImGui::IsItemDeactivatedAfterEdit();
}

Pointer ui_surface(Box box) {
  const ImGuiIO &io = ImGui::GetIO();
  ImGui::SetCursorScreenPos(vector({box.left, box.top}));
  ImGui::InvisibleButton("surface", vector({box_width(box), box_height(box)}),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  bool is_over = ImGui::IsItemHovered(), is_held = ImGui::IsItemActive();
  if (!ImGui::IsMousePosValid() || !(is_over || is_held))
    return {};
  return {point(io.MousePos),
          point(io.MouseDelta),
          is_over,
          ImGui::IsItemActivated(),
          io.MouseDoubleClicked[0],
          is_held && io.MouseDown[0],
          is_held && !io.MouseDown[0],
          io.MouseWheel};
}

void ui_draw_box(Box box, Colour colour, int rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(
      vector({box.left, box.top}), vector({box.right, box.bottom}), paint(colour), (float)rounding);
}

void ui_draw_line(const Point *points, int count, Colour colour, double thickness) {
  trace(points, count)->PathStroke(paint(colour), 0, (float)thickness);
}

void ui_draw_polygon(const Point *points, int count, Colour colour) {
  trace(points, count)->PathFillConvex(paint(colour));
}

void ui_draw_ring(Point centre, int radius, Colour colour, double thickness) {
  ImGui::GetWindowDrawList()->AddCircle(vector(centre), (float)radius, paint(colour), 0,
                                        (float)thickness);
}

int ui_text_width(Font font, const char *text) {
  return (int)face(font)->CalcTextSizeA(face(font)->FontSize, FLT_MAX, 0, text).x;
}

void ui_draw_text(Font font, Point at, float pivot, Colour colour, const char *text) {
  at.x -= (int)(pivot * (float)ui_text_width(font, text));
  ImGui::GetWindowDrawList()->AddText(face(font), face(font)->FontSize, vector(at), paint(colour),
                                      text);
}
