find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

# The package is laid out in build/python, so that it can be imported from there.
set(package "${PROJECT_BINARY_DIR}/python/tablier")
file(GLOB files CONFIGURE_DEPENDS tablier/*.py tablier/*.pyi tablier/py.typed)
file(MAKE_DIRECTORY "${package}")
foreach(file IN LISTS files)
  configure_file("${file}" "${package}/" COPYONLY)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(tablier_python NO_EXTRAS ${sources})
tablier_compile_options(tablier_python)
target_compile_options(tablier_python PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(tablier_python PRIVATE tablier::arena)
target_link_options(tablier_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(tablier_python PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY "${package}")

# Only a wheel asks for this component.
install(TARGETS tablier_python LIBRARY DESTINATION tablier COMPONENT python EXCLUDE_FROM_ALL)
