# The sharing of work, which needs no MPI.
add_library(vitral_sharing STATIC balance.c edits.c parcel.c round.c seat.c territories.c)
target_link_libraries(vitral_sharing PUBLIC vitral_app)

find_package(MPI QUIET COMPONENTS C)
if(NOT MPI_C_FOUND)
  message(STATUS "Leaving out vitral-mpi: it needs MPICH or Open MPI")
  return()
endif()

# All but the CUDA kernels, for which the tests have a stand-in.
add_library(vitral_ranks OBJECT
  cluster.c desk.c lanes.c link.c main.c member.c orders.c partner.c pool.c
  profile/command.c profile/link_speed.c profile/projection.c profile/report.c profile/rung.c)
target_compile_definitions(vitral_ranks PRIVATE VITRAL_VERSION="${PROJECT_VERSION}")
target_link_libraries(vitral_ranks PUBLIC vitral_sharing MPI::MPI_C)

add_executable(vitral-mpi)
target_link_libraries(vitral-mpi PRIVATE vitral_ranks vitral_kernels)
set_target_properties(vitral-mpi PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
