# A program of its own that adds a game and an agent to Tablier. Copy it with the files that it names
# in the folder above.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES CXX)

set(TABLIER_GIT "" CACHE STRING "A git URL to build Tablier from, in place of an installed one")
set(TABLIER_TAG "main" CACHE STRING "Its branch, tag or commit")

if(TABLIER_GIT)
  include(FetchContent)
  FetchContent_Declare(tablier GIT_REPOSITORY "${TABLIER_GIT}" GIT_TAG "${TABLIER_TAG}")
  FetchContent_MakeAvailable(tablier)
else()
  find_package(tablier 0.1 REQUIRED)
endif()

add_executable(outside main.cpp ../four_in_a_row.cpp ../flat_monte_carlo.cpp)
target_link_libraries(outside PRIVATE tablier::arena)
