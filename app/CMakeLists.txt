pkg_check_modules(decoders REQUIRED IMPORTED_TARGET
                  SDL2_image libjpeg libtiff-4 libwebpdemux libexif lcms2 zlib)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
# Only its header: the library is loaded when a picture needs it.
pkg_check_modules(libheif REQUIRED libheif)
find_package(Threads REQUIRED)

add_library(vitral_app STATIC
  engine_list.c front.c process.c
  profile/chart.c profile/command.c profile/crossover.c profile/curve.c profile/data.c
  profile/grid.c profile/html.c profile/measure.c profile/reports.c profile/tables.c profile/text.c
  profile/timing.c profile/verdict.c
  job/batch.c job/batch_list.c job/commands.c job/job.c job/job_files.c job/log.c
  job/report.c job/rescue.c job/run_input.c
  options/option_table.c options/options.c
  saved/artwork.c saved/fields.c saved/run_file.c saved/seal.c saved/shape_text.c saved/spare.c
  saved/state.c
  output/drawing.c output/film.c output/output.c output/shapes_json.c
  placeholder/blur.c placeholder/glyph.c placeholder/placeholder.c placeholder/polish.c
  placeholder/route.c placeholder/sketch.c
  run/budget.c run/cost_split.c run/engine_choice.c run/engines.c run/run.c run/run_state.c
  run/trial.c
  values/palette.c values/shape_values.c values/values.c
  input/allocators.c input/decoded.c input/develop.c input/heif.c input/jpeg.c input/picture_file.c
  input/plain.c input/png.c input/tiff.c input/webp.c input/weights.c
  files/file_bytes.c files/json.c files/paths.c files/whole_file.c)
vitral_expose_headers(vitral_app)
target_include_directories(vitral_app SYSTEM PRIVATE ${libheif_INCLUDE_DIRS})
target_link_libraries(vitral_app
  PUBLIC vitral_interop PkgConfig::jansson Threads::Threads
  PRIVATE PkgConfig::decoders resolv ${CMAKE_DL_LIBS})

add_executable(vitral vitral.c)
target_compile_definitions(vitral PRIVATE VITRAL_VERSION="${PROJECT_VERSION}")
target_link_libraries(vitral PRIVATE vitral_app vitral_kernels)
set_target_properties(vitral PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
