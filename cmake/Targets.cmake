# How Tablier's own libraries and programs are declared and compiled.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# The libraries go into plug-ins and the Python module, in which nothing replaces their functions.
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition)
endif()

function(tablier_compile_options target)
  tablier_group_sources(${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  # Our own code sees neither the old paths nor the old names.
  set_target_properties(${target} PROPERTIES TABLIER_OWN ON)
  target_compile_definitions(${target} PRIVATE TABLIER_NO_OLD_NAMES)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -fno-math-errno
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  # Before 12.3, GCC warns about its own AVX-512 headers (its bug 105593).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
    target_compile_options(${target} PRIVATE -Wno-uninitialized -Wno-maybe-uninitialized)
    # With AVX-512, GCC 12 before then also fills a struct such as {7, 7, 7, 7, 7, 7, 0, 0} with
    # sevens alone, unless it may write only 16 bytes at a time.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12 AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
      target_compile_options(${target} PRIVATE -mmove-max=128 -mstore-max=128)
    endif()
  endif()
  if(TABLIER_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  # Public, because inline functions in the headers choose their instructions by it, and a program
  # keeps only one copy of each.
  if(TABLIER_ARCH)
    target_compile_options(${target} PUBLIC -march=${TABLIER_ARCH})
  endif()
  if(TABLIER_SANITIZE)
    target_compile_options(${target} PRIVATE
      -fsanitize=${TABLIER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${TABLIER_SANITIZE})
  endif()
  # Only libFuzzer's counters: its tracing of comparisons would slow the games' own tests too.
  if(TABLIER_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endif()
endfunction()

# Only Emscripten compiles FOLDER/browser/NAME.cpp, and in place of any FOLDER/NAME.cpp.
function(tablier_choose_sources list)
  set(unwanted ${${list}})
  list(FILTER unwanted INCLUDE REGEX "(^|/)browser/")
  if(EMSCRIPTEN)
    list(TRANSFORM unwanted REPLACE "browser/" "")
  endif()
  list(REMOVE_ITEM ${list} ${unwanted})
  return(PROPAGATE ${list})
endfunction()

# The library tablier_NAME, of every source under this folder but those in programs/ and python/,
# and those in the folders NEEDS_LINUX unless TABLIER_LINUX is on.
# Its sources are compiled at OPTIMISE in a release build: cold code at -O1 builds twice as fast.
function(tablier_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE" "NEEDS_LINUX")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  list(FILTER sources EXCLUDE REGEX "^(programs|python)/")
  tablier_choose_sources(sources)
  if(NOT TABLIER_LINUX)
    foreach(folder IN LISTS arg_NEEDS_LINUX)
      list(FILTER sources EXCLUDE REGEX "^${folder}/")
    endforeach()
  endif()
  add_library(tablier_${name} STATIC ${sources})
  add_library(tablier::${name} ALIAS tablier_${name})
  tablier_compile_options(tablier_${name})
  target_compile_options(tablier_${name} PRIVATE $<$<CONFIG:Release>:${arg_OPTIMISE}>)
  # GCC limits how much inlining may grow a file. With several folders in one file, its default
  # leaves calls in the games' inner loops.
  if(arg_OPTIMISE STREQUAL -O2)
    target_compile_options(tablier_${name} PRIVATE
      $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
  endif()
endfunction()

# A build for a level of x86-64 is meant for other machines, so its programs check where they run.
if(TABLIER_ARCH MATCHES "^x86-64-v[2-4]$")
  add_library(tablier_processor_check OBJECT packaging/processor_check.cpp)
  target_compile_features(tablier_processor_check PRIVATE cxx_std_20)
  target_compile_options(tablier_processor_check PRIVATE -march=x86-64)
  target_compile_definitions(tablier_processor_check PRIVATE "TABLIER_ARCH=\"${TABLIER_ARCH}\"")
endif()

function(tablier_program name)
  add_executable(${name} ${ARGN})
  tablier_compile_options(${name})
  if(TARGET tablier_processor_check)
    target_link_libraries(${name} PRIVATE tablier_processor_check)
  endif()
endfunction()
