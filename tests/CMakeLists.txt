pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

add_library(vitral_fixtures STATIC fixtures.c)
vitral_expose_headers(vitral_fixtures)
target_link_libraries(vitral_fixtures PUBLIC vitral_app PkgConfig::cmocka)

foreach(subject budget engines kernels moments mutation picture raster schedule shape)
  add_executable(test_${subject} test_${subject}.c)
  target_link_libraries(test_${subject} PRIVATE vitral_fixtures)
  add_test(NAME ${subject} COMMAND test_${subject})
endforeach()

# Debian's own Python is the one that sees Debian's packages.
file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
foreach(file ${program_tests})
  get_filename_component(name ${file} NAME_WE)
  string(REPLACE test_ program_ name ${name})
  add_test(NAME ${name} COMMAND /usr/bin/python3 -B -m pytest -q ${file})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT VITRAL_BUILD=${PROJECT_BINARY_DIR})
endforeach()
