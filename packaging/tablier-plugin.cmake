# tablier_add_plugin(NAME SOURCE...) builds NAME.so, for `tablier --plugin` and tablier.load_plugin.
function(tablier_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE tablier::agents)
  set_target_properties(${name} PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden)
  # A game's rules are compiled here, and are many times slower if no build type optimises them.
  target_compile_options(${name} PRIVATE $<$<CONFIG:>:-O2>)
  # It keeps its copy of the libraries to itself, and a missing function is found as it is linked.
  target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
endfunction()
