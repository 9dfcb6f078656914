# Builds the files under FOLDER that match PATTERNS into TARGET, which may then declare and call
#   std::span<const EmbeddedFile> tablier::FUNCTION();
# Each file is named by its path under FOLDER. The assembler includes the bytes, which is fast at
# any size.
function(tablier_embed target function folder)
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" ${patterns})
  set(blobs "")
  set(rows "")
  set(count 0)
  foreach(name IN LISTS names)
    set(symbol "tablier_${function}_${count}")
    # A compiler cache sees only the source, so that must change whenever a file does.
    file(SHA1 "${folder}/${name}" digest)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${name}")
    string(APPEND blobs "static_assert(true, \"${digest}\");\n")
    string(APPEND blobs "asm(R\"(.pushsection .rodata\n.balign 16\n"
      "${symbol}: .incbin \"${folder}/${name}\"\n${symbol}_end:\n.popsection)\");\n"
      "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND rows "    {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    math(EXPR count "${count} + 1")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "engine/support/files.hpp"
@blobs@
namespace tablier {
std::span<const EmbeddedFile> @function@() {
  static const EmbeddedFile files[] = {
@rows@    {}};
  return {files, std::size_t{@count@}};
}
}
]])
  list(TRANSFORM names PREPEND "${folder}/")
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${names}")
  target_sources(${target} PRIVATE "${source}")
endfunction()
