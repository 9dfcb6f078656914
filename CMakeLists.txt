cmake_minimum_required(VERSION 3.25)
project(tablier VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "AI opponents and self-play research for traditional games")

# A project that fetches Tablier gets only the libraries, unless it asks for more.
include(CMakeDependentOption)
cmake_dependent_option(TABLIER_LINUX "Build what needs Linux: outside engines, arena and train" ON
  LINUX OFF)
cmake_dependent_option(TABLIER_PROGRAMS "Build the command line" ${PROJECT_IS_TOP_LEVEL}
  TABLIER_LINUX OFF)
cmake_dependent_option(TABLIER_TRAIN "Build the learner, which needs LibTorch" ON TABLIER_PROGRAMS OFF)
cmake_dependent_option(TABLIER_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL} TABLIER_PROGRAMS OFF)
option(TABLIER_PYTHON "Build the Python module, which needs pybind11" OFF)
option(TABLIER_INSTALL "Add the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(TABLIER_UNITY "Compile each folder as one file: a faster cold build, slower edits" ON)
option(TABLIER_FUZZ "Build the fuzz program, which needs Clang and its libFuzzer" OFF)
option(TABLIER_WERROR "Treat compiler warnings as errors" OFF)
set(TABLIER_ARCH "native" CACHE STRING "The compiler's -march, or empty for its portable default")
set(TABLIER_SANITIZE "" CACHE STRING "The compiler's -fsanitize, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set_property(CACHE CMAKE_BUILD_TYPE PROPERTY VALUE Release)
endif()

include(cmake/Targets.cmake)
include(cmake/Embed.cmake)

find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)

# Each folder is one library, and includes only from those before it.
set(tablier_layers os engine search agents)
if(TABLIER_LINUX)
  find_package(tomlplusplus REQUIRED)
  find_package(SQLite3 REQUIRED)
  list(APPEND tablier_layers arena train)
endif()
foreach(layer IN LISTS tablier_layers)
  add_subdirectory(${layer})
endforeach()
if(TABLIER_PROGRAMS)
  find_package(CLI11 REQUIRED)
  add_subdirectory(app)
endif()
if(TABLIER_PYTHON)
  add_subdirectory(app/python)
endif()

if(TABLIER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(TABLIER_INSTALL)
  include(cmake/Install.cmake)
  if(PROJECT_IS_TOP_LEVEL AND TABLIER_PROGRAMS)
    include(cmake/Package.cmake)
  endif()
endif()
