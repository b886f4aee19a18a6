pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

add_library(vitral_fixtures STATIC fixtures.c)
vitral_expose_headers(vitral_fixtures)
target_link_libraries(vitral_fixtures PUBLIC vitral_app PkgConfig::cmocka)

# The tests' CUDA is the harness. Only test_engines_gpu runs on a real device.
set(tested_kernels vitral_kernels)
if(VITRAL_CUDA)
  add_subdirectory(harness)
  set(tested_kernels vitral_harness)
  target_compile_definitions(vitral_fixtures PUBLIC VITRAL_CUDA)

  # The program, for trying the CUDA engines with no GPU. It is never installed.
  add_executable(vitral-harness ${PROJECT_SOURCE_DIR}/app/vitral.c)
  target_compile_definitions(vitral-harness PRIVATE $<TARGET_PROPERTY:vitral,COMPILE_DEFINITIONS>)
  target_link_libraries(vitral-harness PRIVATE vitral_app vitral_harness)
  if(TARGET vitral-mpi)
    add_executable(vitral-mpi-harness)
    target_link_libraries(vitral-mpi-harness PRIVATE vitral_ranks vitral_harness)
  endif()
endif()

add_executable(test_engines_gpu test_engines.c)
target_link_libraries(test_engines_gpu PRIVATE vitral_fixtures vitral_kernels)

file(GLOB unit_tests CONFIGURE_DEPENDS test_*.c)
foreach(file ${unit_tests})
  get_filename_component(name ${file} NAME_WE)
  add_executable(${name} ${file})
  target_link_libraries(${name} PRIVATE vitral_fixtures ${tested_kernels})
  if(NOT name STREQUAL test_engines)
    add_test(NAME ${name} COMMAND ${name})
  endif()
endforeach()

target_link_libraries(test_session PRIVATE vitral_session)
target_link_libraries(test_sharing PRIVATE vitral_sharing ${tested_kernels})

foreach(engine cpu staged gl hybrid cuda)
  add_test(NAME test_engines_${engine} COMMAND test_engines ${engine})
endforeach()
foreach(engine hybrid cuda)
  add_test(NAME test_engines_${engine}_reversed COMMAND test_engines ${engine})
  set_tests_properties(test_engines_${engine}_reversed PROPERTIES ENVIRONMENT VITRAL_HARNESS_REVERSE=1)
  add_test(NAME test_engines_${engine}_on_a_gpu COMMAND test_engines_gpu ${engine})
endforeach()
get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES SKIP_RETURN_CODE 77)

add_library(failing_memory MODULE failing_memory.c)

# fuzz/run builds the fuzzer. This gives its source the warnings and the lint of all the rest.
add_library(run_file_fuzzer OBJECT fuzz/run_file_fuzzer.c)
target_link_libraries(run_file_fuzzer PRIVATE vitral_app)

# Debian's own Python is the one that sees Debian's packages.
file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
foreach(file ${program_tests})
  get_filename_component(name ${file} NAME_WE)
  string(REPLACE test_ program_ name ${name})
  add_test(NAME ${name} COMMAND /usr/bin/python3 -B -m pytest -q ${file})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT VITRAL_BUILD=${PROJECT_BINARY_DIR})
endforeach()
