cmake_minimum_required(VERSION 3.25)
project(tablier VERSION 0.1.0 LANGUAGES CXX)

option(TABLIER_TRAIN "Build the learner, which needs LibTorch" ON)
option(TABLIER_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TABLIER_UNITY "Compile each folder as one file: a faster cold build, slower edits" ON)
option(TABLIER_WERROR "Treat compiler warnings as errors" OFF)
set(TABLIER_ARCH "native" CACHE STRING "The compiler's -march, or empty for its portable default")
set(TABLIER_SANITIZE "" CACHE STRING "The compiler's -fsanitize, such as address,undefined")

include(cmake/Targets.cmake)
include(cmake/Embed.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(tomlplusplus REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(CLI11 REQUIRED)

# Each folder is one library, and includes only from those before it.
add_subdirectory(engine)
add_subdirectory(search)
add_subdirectory(agents)
add_subdirectory(arena)
add_subdirectory(train)
add_subdirectory(app)

if(TABLIER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
