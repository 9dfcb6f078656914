tablier_library(agents OPTIMISE -O2 NEEDS_LINUX outside serve)
target_compile_definitions(tablier_agents PRIVATE $<$<BOOL:${TABLIER_LINUX}>:TABLIER_LINUX>)
target_link_libraries(tablier_agents PUBLIC tablier::search PRIVATE Eigen3::Eigen zstd::libzstd_shared)
tablier_simd_sources(tablier_agents network/portable_kernels.cpp network/vector_kernels.cpp)
tablier_embed(tablier_agents embedded_networks "${PROJECT_SOURCE_DIR}/networks" *.safetensors)
tablier_embed(tablier_agents embedded_books "${PROJECT_SOURCE_DIR}/books" *.safetensors)
tablier_embed(tablier_agents embedded_ladders "${PROJECT_SOURCE_DIR}/ladders"
  *.txt *.openings *.safetensors)
# Its plain loops need the vectoriser.
set_source_files_properties(reference/frozen_network.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

# A plug-in has its own copy of these libraries, so the build's name covers all their sources.
set(patterns os/*.?pp engine/*.?pp engine/*.inc search/*.?pp agents/*.?pp agents/*.inc)
list(TRANSFORM patterns PREPEND "${PROJECT_SOURCE_DIR}/")
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
list(TRANSFORM names PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE paths)
list(JOIN names "\n" lines)
set(listing "${CMAKE_CURRENT_BINARY_DIR}/build_sources.txt")
file(CONFIGURE OUTPUT "${listing}" CONTENT "${lines}\n")
string(JOIN " " toolchain ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${TABLIER_ARCH}
  ${TABLIER_SANITIZE})
set(script "${PROJECT_SOURCE_DIR}/cmake/WriteBuildName.cmake")
add_custom_command(OUTPUT build_name.cpp DEPENDS ${paths} "${listing}" "${script}" VERBATIM
  COMMAND "${CMAKE_COMMAND}" -Dsource=build_name.cpp "-Droot=${PROJECT_SOURCE_DIR}"
    "-Dlisting=${listing}" "-Dversion=${PROJECT_VERSION}" "-Dtoolchain=${toolchain}" -P "${script}")
target_sources(tablier_agents PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/build_name.cpp")
