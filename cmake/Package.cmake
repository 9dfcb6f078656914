# The Debian package: all that is installed, in one file.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_CONTACT "The Tablier maintainers" CACHE STRING "Who answers for the package")
set(CPACK_PACKAGE_DESCRIPTION "Plays seventeen games, trains networks for them by self-play,
and runs and rates tournaments. Built for ${TABLIER_ARCH} processors.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(TABLIER_TRAIN)
  # Without an optimised BLAS beside it, LibTorch trains many times slower.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libopenblas0-openmp | libopenblas0-pthread")
endif()
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS openmpi-bin libhwy-dev
  libeigen3-dev libicu-dev libspdlog-dev libsqlite3-dev libtomlplusplus-dev nlohmann-json3-dev)

include(CPack)
