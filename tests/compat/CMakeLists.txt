# Builds what programs written against release 0.1.0 may hold, against an installed copy.
cmake_minimum_required(VERSION 3.25)
project(compat LANGUAGES CXX)
find_package(tablier 0.1 REQUIRED)

# One file has every released header, and names all that they declared in a namespace: a file for
# each header would take minutes.
set(text "")
file(STRINGS ../../compat/released_headers.txt headers)
foreach(header IN LISTS headers)
  string(APPEND text "#include \"${header}\"\n")
endforeach()
file(STRINGS ../fixtures/names-0.1.0.txt names)
foreach(name IN LISTS names)
  string(APPEND text "static_assert([] { using ::tablier::${name}; return true; }());\n")
endforeach()
file(WRITE "${PROJECT_BINARY_DIR}/every_header.cpp" "${text}")

add_executable(old_names old_names.cpp "${PROJECT_BINARY_DIR}/every_header.cpp")
target_link_libraries(old_names PRIVATE tablier::train)
add_subdirectory(../fixtures/examples-0.1.0/outside outside)
