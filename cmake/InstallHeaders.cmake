# Run while installing, with `root` and `destination` set. It installs the supported headers, those
# of every release, and what they include. Any other header is internal, and stays behind.
cmake_policy(VERSION 3.25)

file(STRINGS "${root}/docs/library.md" rows ENCODING UTF-8 REGEX "^\\| `[a-z_/]+\\.hpp`")
string(REGEX MATCHALL "[a-z_/]+\\.hpp" wanted "${rows}")
file(STRINGS "${root}/compat/released_headers.txt" released)
list(APPEND wanted ${released})

set(installed "")
while(wanted)
  list(POP_BACK wanted header)
  if(header IN_LIST installed)
    continue()
  endif()
  list(APPEND installed "${header}")
  # A header that has moved left a stand-in for its old path in compat/.
  set(file "${root}/${header}")
  if(EXISTS "${root}/compat/${header}")
    set(file "${root}/compat/${header}")
  endif()
  cmake_path(GET header PARENT_PATH folder)
  file(INSTALL "${file}" DESTINATION "${destination}/${folder}")
  file(STRINGS "${file}" includes REGEX "^#include \"")
  list(TRANSFORM includes REPLACE "^#include \"([^\"]+)\".*" "\\1")
  list(APPEND wanted ${includes})
endwhile()
