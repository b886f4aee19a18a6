pkg_check_modules(decoders REQUIRED IMPORTED_TARGET
                  SDL2_image libjpeg libtiff-4 libwebpdemux libexif lcms2 zlib)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
# Only its header: the library is loaded when a picture needs it.
pkg_check_modules(libheif REQUIRED libheif)
find_package(Threads REQUIRED)

add_library(vitral_app STATIC
  batch.c batch_list.c budget.c commands.c engine_choice.c engine_list.c engines.c file_bytes.c job.c job_files.c
  json.c log.c option_table.c options.c output.c paths.c picture_file.c report.c rescue.c run.c
  run_file.c run_state.c values.c weights.c whole_file.c
  drawing.c frames.c front.c palette.c shape_values.c
  placeholder/blur.c placeholder/glyph.c placeholder/placeholder.c placeholder/polish.c
  placeholder/route.c placeholder/sketch.c shapes_json.c
  input/decoded.c input/develop.c input/heif.c input/jpeg.c input/plain.c input/png.c input/tiff.c
  input/allocators.c input/webp.c
  profile/chart.c profile/command.c profile/crossover.c profile/curve.c profile/data.c
  profile/grid.c profile/reports.c
  profile/html.c profile/measure.c profile/tables.c profile/text.c profile/timing.c
  profile/verdict.c cost_split.c process.c run_input.c spare.c trial.c
  saved/artwork.c saved/fields.c saved/seal.c saved/shape_text.c saved/state.c)
vitral_expose_headers(vitral_app)
target_include_directories(vitral_app SYSTEM PRIVATE ${libheif_INCLUDE_DIRS})
target_link_libraries(vitral_app
  PUBLIC vitral_interop PkgConfig::jansson Threads::Threads
  PRIVATE PkgConfig::decoders resolv ${CMAKE_DL_LIBS})

add_executable(vitral vitral.c)
target_compile_definitions(vitral PRIVATE VITRAL_VERSION="${PROJECT_VERSION}")
target_link_libraries(vitral PRIVATE vitral_app vitral_kernels)
set_target_properties(vitral PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
