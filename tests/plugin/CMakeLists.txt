# The example plug-in, and others that only tests need, built against an installed Tablier.
cmake_minimum_required(VERSION 3.25)
project(plugins LANGUAGES CXX)
find_package(tablier 0.1 REQUIRED)

add_subdirectory("${CMAKE_PREFIX_PATH}/share/doc/tablier/examples/plugin" example)
tablier_add_plugin(others others.cpp)
add_library(foreign MODULE foreign.cpp)
