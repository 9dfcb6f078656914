tablier_library(agents OPTIMISE -O2 NEEDS_LINUX outside serve)
target_compile_definitions(tablier_agents PRIVATE $<$<BOOL:${TABLIER_LINUX}>:TABLIER_LINUX>)
target_link_libraries(tablier_agents PUBLIC tablier::search PRIVATE Eigen3::Eigen)
tablier_simd_sources(tablier_agents network/portable_kernels.cpp network/vector_kernels.cpp)
tablier_embed(tablier_agents embedded_networks "${PROJECT_SOURCE_DIR}/networks" *.safetensors)
tablier_embed(tablier_agents embedded_ladders "${PROJECT_SOURCE_DIR}/ladders"
  *.txt *.openings *.safetensors)
# Its plain loops need the vectoriser.
set_source_files_properties(reference/frozen_network.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
