pkg_check_modules(encoders REQUIRED IMPORTED_TARGET libpng libjpeg cgif)

# Embeds shaders/NAME.KIND as the string shader_NAME_KIND.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(embedded "#include \"render/shaders.h\"\n")
foreach(shader ${shaders})
  get_filename_component(name ${shader} NAME)
  string(MAKE_C_IDENTIFIER ${name} name)
  file(READ ${shader} text)
  string(REPLACE "\n" "\\n" text "${text}")
  string(APPEND embedded "const char shader_${name}[] = \"${text}\";\n")
endforeach()
file(CONFIGURE OUTPUT shaders.c CONTENT "${embedded}" @ONLY)

add_library(vitral_render STATIC
  gl_context.c gl_engine.c gl_objects.c gl_preview.c gl_rasterizer.c gl_scorer.c
  bands.c gif.c jpeg.c png.c quantizer.c svg.c
  ${CMAKE_CURRENT_BINARY_DIR}/shaders.c)
vitral_expose_headers(vitral_render)
target_link_libraries(vitral_render PUBLIC vitral_core glad PRIVATE PkgConfig::encoders)
