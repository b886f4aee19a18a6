# The app's side of the search, which needs no window.
add_library(vitral_session STATIC
  amend.c document.c gauges.c news.c recorder.c search.c session.c settings.c)
target_link_libraries(vitral_session PUBLIC vitral_app)

pkg_check_modules(toolkit IMPORTED_TARGET glfw3 imgui)
find_file(VITRAL_FONT Roboto-Regular.ttf PATHS /usr/share/fonts/truetype/roboto/unhinted/RobotoTTF
          DOC "The TrueType font that is built into vitral-gui")
if(NOT toolkit_FOUND OR NOT VITRAL_FONT)
  message(WARNING "Leaving out vitral-gui: it needs GLFW, Dear ImGui and the Roboto font")
  return()
endif()

enable_language(CXX)
add_executable(vitral-gui
  actions.c app.c controls.c dialog.c exports.c gestures.c labels.c main.c meters.c sheets.c stage.c theme.c
  ui.cpp window.c workspace.c)
target_compile_definitions(vitral-gui PRIVATE
  GLFW_INCLUDE_NONE VITRAL_FONT="${VITRAL_FONT}" VITRAL_VERSION="${PROJECT_VERSION}")
target_compile_options(vitral-gui PRIVATE
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wconversion;-Wshadow;-Wformat=2>")
target_link_libraries(vitral-gui PRIVATE vitral_session vitral_kernels PkgConfig::toolkit)
set_target_properties(vitral-gui PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
