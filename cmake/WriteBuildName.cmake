# Writes `source`, which defines tablier::build_name(), from `version`, `toolchain`, and the contents
# of the files that `listing` names under `root`. Equal sources give an equal name wherever they lie.
cmake_minimum_required(VERSION 3.25)

file(STRINGS "${listing}" names)
set(digests "")
foreach(name IN LISTS names)
  file(SHA256 "${root}/${name}" digest)
  string(APPEND digests "${digest}")
endforeach()
string(SHA256 digest "${digests}")
string(SUBSTRING "${digest}" 0 12 digest)
file(WRITE "${source}" "namespace tablier {
const char* build_name() { return \"${version} (sources ${digest}, ${toolchain})\"; }
}
")
