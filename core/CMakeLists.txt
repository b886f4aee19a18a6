add_library(vitral_core STATIC
  audit.c brood_host.c engine.c error.c genome.c memory.c picture.c pipeline.c poster.c problem.c
  raster.c sieve_host.c stopwatch.c target.c
  cpu/breeder.c cpu/staged.c cpu/canvas.c cpu/crew.c cpu/engine.c cpu/kernels.c cpu/kinship.c cpu/level.c cpu/population.c cpu/rebirth.c
  cpu/schedule.c cpu/stack.c cpu/sweep.c cpu/visitor.c)
vitral_expose_headers(vitral_core)
target_link_libraries(vitral_core PUBLIC OpenMP::OpenMP_C m)

# Compiles the inner loops for one vector level, with the flags that follow its name.
function(vitral_add_vector_level level)
  foreach(channels 3 4)
    set(name kernels_${level}_${channels})
    add_library(${name} OBJECT vector/kernels.c)
    vitral_expose_headers(${name})
    target_compile_definitions(${name} PRIVATE KERNELS_NAME=${name} CHANNELS=${channels})
    target_compile_options(${name} PRIVATE -fopenmp-simd -ffp-contract=fast ${ARGN})
    target_sources(vitral_core PRIVATE $<TARGET_OBJECTS:${name}>)
  endforeach()
endfunction()

vitral_add_vector_level(baseline)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  vitral_add_vector_level(avx2 -mavx2 -mfma -mbmi2)
  vitral_add_vector_level(avx512 -mavx512vl -mavx512bw -mavx512dq -mfma -mbmi2
                          -mprefer-vector-width=512)
endif()
