find_package(Boost REQUIRED COMPONENTS context)

file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/gpu/*.cu)
set_source_files_properties(${kernels} PROPERTIES
  LANGUAGE CXX COMPILE_OPTIONS "-include;${CMAKE_CURRENT_SOURCE_DIR}/device.h")
add_library(vitral_harness OBJECT fibers.cpp interop.cpp runtime.cpp ${kernels})
set_target_properties(vitral_harness PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_compile_options(vitral_harness PRIVATE
  -Wall -Wextra -Wshadow -Wno-unknown-pragmas -ffp-contract=off -fno-strict-aliasing
  -fno-math-errno -fno-trapping-math)
target_include_directories(vitral_harness PRIVATE $<TARGET_PROPERTY:vitral_fixtures,INCLUDE_DIRECTORIES>)
target_link_libraries(vitral_harness PRIVATE vitral_gpu glad Boost::context)

