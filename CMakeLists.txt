cmake_minimum_required(VERSION 3.22)
project(vitral VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

find_program(CMAKE_CUDA_COMPILER nvcc PATHS /usr/local/cuda/bin)
if(CMAKE_CUDA_COMPILER)
  set(found_nvcc ON)
endif()
option(VITRAL_CUDA "Build the hybrid and cuda engines" ${found_nvcc})
if(VITRAL_CUDA)
  # Code for a major version runs on all its minors, and the last one's PTX on later GPUs.
  execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --list-gpu-arch OUTPUT_VARIABLE known)
  string(REGEX MATCHALL "_(75|80|90|100|120)\n" known "${known}")
  string(REGEX MATCHALL "[0-9]+" known "${known}")
  list(SORT known COMPARE NATURAL)
  list(JOIN known "-real;" known)
  set(CMAKE_CUDA_ARCHITECTURES ${known} CACHE STRING "GPUs to build for")
  set(CMAKE_CUDA_RUNTIME_LIBRARY None)
  enable_language(CUDA)
  find_package(CUDAToolkit REQUIRED)
endif()

find_package(OpenMP REQUIRED COMPONENTS C)
find_package(PkgConfig REQUIRED)

set(VITRAL_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 -Wno-format-nonliteral)
add_compile_options("$<$<COMPILE_LANGUAGE:C>:${VITRAL_WARNINGS}>")
# Nothing reads errno after mathematics or traps on floats; saying so lets loops vectorize.
add_compile_options("$<$<COMPILE_LANGUAGE:C>:-fno-math-errno;-fno-trapping-math;-ffp-contract=off>")
add_compile_definitions(_GNU_SOURCE)

# Lets a target, and those that link it, include this folder's headers as "folder/name.h". The
# source tree's root is on no include path, so an include that points the wrong way fails.
function(vitral_expose_headers target)
  set(scope PUBLIC)
  if(ARGN)
    set(scope ${ARGN})
  endif()
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/include/${folder} SYMBOLIC)
  target_include_directories(${target} ${scope} ${CMAKE_CURRENT_BINARY_DIR}/include)
endfunction()

add_link_options(LINKER:--as-needed)
foreach(folder third_party/glad core render gpu interop app app/gui app/mpi)
  add_subdirectory(${folder})
endforeach()
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING)
  enable_language(CXX) # For the kernel harness.
  add_subdirectory(tests)
endif()
