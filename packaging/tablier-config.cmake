# Defines tablier::engine, tablier::search, tablier::agents, tablier::arena and tablier::train.
# Each brings those before it, and the -march that they were built with.
# Also defines tablier_add_plugin.

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(ICU COMPONENTS uc i18n)
find_dependency(fmt)
find_dependency(spdlog)
find_dependency(nlohmann_json)
find_dependency(Eigen3 NO_MODULE)
find_dependency(hwy)
find_dependency(zstd)
find_dependency(tomlplusplus)
find_dependency(SQLite3)

include("${CMAKE_CURRENT_LIST_DIR}/tablier-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tablier-plugin.cmake")
