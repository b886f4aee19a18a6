include(GNUInstallDirs)

# Installs a program, with a manual page that is made from its --help, and its completion.
function(vitral_install program summary)
  if(NOT TARGET ${program})
    return()
  endif()
  set(sections ${CMAKE_CURRENT_SOURCE_DIR}/manual.h2m)
  add_custom_command(OUTPUT ${program}.1 DEPENDS ${program} ${sections} VERBATIM
    COMMAND help2man --no-info --name=${summary} --version-string=${PROJECT_VERSION}
            --include=${sections} --output=${program}.1 $<TARGET_FILE:${program}>)
  add_custom_target(${program}-manual ALL DEPENDS ${program}.1)
  install(TARGETS ${program})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/completion.bash RENAME ${program}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endfunction()

add_executable(completion_table completion_table.c)
target_link_libraries(completion_table PRIVATE vitral_app vitral_kernels)
set(script ${CMAKE_CURRENT_SOURCE_DIR}/completion.bash)
add_custom_command(OUTPUT completion.bash DEPENDS completion_table ${script} VERBATIM
  COMMAND completion_table > table.bash
  COMMAND ${CMAKE_COMMAND} -E cat ${script} table.bash > completion.bash)
add_custom_target(completion ALL DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/completion.bash)

vitral_install(vitral "recreate a picture as a stack of translucent shapes")
vitral_install(vitral-gui "watch a picture evolve, and paint where detail matters")
vitral_install(vitral-mpi "evolve a picture on the machines of a cluster")
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)

# dpkg-shlibdeps finds the libraries that are linked. Those named here are loaded at run time.
set(loaded libegl1 libheif1)
if(TARGET vitral-gui)
  install(FILES vitral.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES vitral.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  list(APPEND loaded libgl1)
  list(APPEND companions zenity)
endif()
if(TARGET vitral-mpi)
  list(APPEND companions mpich)
endif()
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN companions ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
if(VITRAL_CUDA)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS libcuda1)
endif()
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The vitral project" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "recreates a photo as a stack of translucent shapes")
set(CPACK_PACKAGE_DESCRIPTION "vitral evolves the shapes on the CPU, on CUDA, on OpenGL or on a\nhybrid of the last two, and writes them as a vector drawing or a bitmap.")
include(CPack)
