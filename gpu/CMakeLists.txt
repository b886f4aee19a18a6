# vitral_gpu is the host's side. A program links it with vitral_kernels, or a test with the harness.
if(NOT VITRAL_CUDA)
  add_library(vitral_gpu INTERFACE)
  add_library(vitral_kernels INTERFACE)
  vitral_expose_headers(vitral_gpu INTERFACE)
  return()
endif()

add_library(vitral_gpu STATIC cuda_engine.c device.c search.c)
vitral_expose_headers(vitral_gpu)
target_include_directories(vitral_gpu SYSTEM PUBLIC ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(vitral_gpu PUBLIC vitral_core ${CMAKE_DL_LIBS})

file(GLOB kernels CONFIGURE_DEPENDS *.cu)
add_library(vitral_kernels OBJECT ${kernels})
# clang-tidy cannot read nvcc's commands, and checks these files as the harness builds them.
set_target_properties(vitral_kernels PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(vitral_kernels PRIVATE $<TARGET_PROPERTY:vitral_gpu,INCLUDE_DIRECTORIES>)
target_compile_options(vitral_kernels PRIVATE
  -Xptxas=--warn-on-spills -Xcompiler=-Wall,-Wextra,-fno-threadsafe-statics)
if(CMAKE_COMPILE_WARNING_AS_ERROR)
  target_compile_options(vitral_kernels PRIVATE -Xptxas=--warning-as-error)
endif()
target_link_libraries(vitral_kernels PUBLIC CUDA::cudart_static)
# A seed must give the same children as on the CPU, so their arithmetic is not fused. Coverage needs
# no exact division.
set_source_files_properties(mutate.cu PROPERTIES COMPILE_OPTIONS -fmad=false)
set_source_files_properties(propose.cu rasterize.cu PROPERTIES COMPILE_OPTIONS "-prec-div=false;-prec-sqrt=false;-ftz=true")
