pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

add_library(vitral_fixtures STATIC fixtures.c)
vitral_expose_headers(vitral_fixtures)
target_link_libraries(vitral_fixtures PUBLIC vitral_app PkgConfig::cmocka)

file(GLOB unit_tests CONFIGURE_DEPENDS test_*.c)
foreach(file ${unit_tests})
  get_filename_component(name ${file} NAME_WE)
  add_executable(${name} ${file})
  target_link_libraries(${name} PRIVATE vitral_fixtures)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# Debian's own Python is the one that sees Debian's packages.
file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
foreach(file ${program_tests})
  get_filename_component(name ${file} NAME_WE)
  string(REPLACE test_ program_ name ${name})
  add_test(NAME ${name} COMMAND /usr/bin/python3 -B -m pytest -q ${file})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT VITRAL_BUILD=${PROJECT_BINARY_DIR})
endforeach()
