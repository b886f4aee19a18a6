pkg_check_modules(libpng REQUIRED IMPORTED_TARGET libpng)

add_library(vitral_render STATIC png.c svg.c)
vitral_expose_headers(vitral_render)
target_link_libraries(vitral_render PUBLIC vitral_core PRIVATE PkgConfig::libpng)
