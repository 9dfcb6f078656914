find_package(doctest REQUIRED)

# Tests spend their time in the libraries, so their own code is compiled for a quick build.
function(tablier_test_options target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O0>)
  target_compile_definitions(${target} PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
tablier_compile_options(test_support)
tablier_test_options(test_support)
target_link_libraries(test_support PUBLIC tablier::engine doctest::doctest)
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
  "TABLIER_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";TABLIER_BIN_DIR=\"${PROJECT_BINARY_DIR}/bin\"")

# One program for each folder: build/bin/test_engine, and so on.
foreach(folder engine search agents arena train app)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/programs/[^/]*$")
  if(sources)
    tablier_program(test_${folder} ${sources})
    tablier_test_options(test_${folder})
    target_link_libraries(test_${folder} PRIVATE tablier::${folder} test_support)
    add_test(NAME ${folder} COMMAND test_${folder})
    # The user's own exact tables would change how `best` plays.
    set_tests_properties(${folder} PROPERTIES
      ENVIRONMENT "XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache")
  endif()
endforeach()
add_dependencies(test_app programs)
if(TABLIER_TRAIN)
  add_dependencies(test_train tablier-learner)
endif()
