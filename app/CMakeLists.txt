pkg_check_modules(decoders REQUIRED IMPORTED_TARGET SDL2_image)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

add_library(vitral_app STATIC
  budget.c engine_list.c engines.c json.c options.c output.c picture_file.c report.c run.c values.c whole_file.c)
vitral_expose_headers(vitral_app)
target_link_libraries(vitral_app PUBLIC vitral_render ${VITRAL_GPU_ENGINES} PkgConfig::jansson PRIVATE PkgConfig::decoders)

add_executable(vitral vitral.c)
target_compile_definitions(vitral PRIVATE VITRAL_VERSION="${PROJECT_VERSION}")
target_link_libraries(vitral PRIVATE vitral_app)
set_target_properties(vitral PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
