# What `cmake --install` puts in place. No file holds the prefix, so the whole may be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The libraries, for find_package(tablier). Their headers keep their paths, under include/tablier.
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/tablier")
foreach(name IN LISTS tablier_layers)
  set_target_properties(tablier_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS tablier_${name} EXPORT tablier COMPONENT development
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/tablier")
endforeach()
install(CODE "
  set(root [[${PROJECT_SOURCE_DIR}]])
  set(destination [[${CMAKE_INSTALL_INCLUDEDIR}/tablier]])
  cmake_path(ABSOLUTE_PATH destination BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}/\")
  include([[${CMAKE_CURRENT_LIST_DIR}/InstallHeaders.cmake]])" COMPONENT development)
install(EXPORT tablier NAMESPACE tablier:: FILE tablier-targets.cmake
  DESTINATION "${config_folder}" COMPONENT development)
write_basic_package_version_file(tablier-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES packaging/tablier-config.cmake packaging/tablier-plugin.cmake
  "${PROJECT_BINARY_DIR}/tablier-config-version.cmake"
  DESTINATION "${config_folder}" COMPONENT development)

if(NOT TABLIER_PROGRAMS)
  return()
endif()
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)

# tablier looks for the other two beside itself.
foreach(program tablier tablier-learner tablier-mpi)
  if(TARGET ${program})
    set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    set(component runtime)
    if(program STREQUAL tablier-learner)
      set(component libtorch)
    endif()
    install(TARGETS ${program} COMPONENT ${component})
  endif()
endforeach()

# The program has its networks and configs built in; these copies are for users to start from.
set(data "${CMAKE_INSTALL_DATADIR}")
install(DIRECTORY configs networks DESTINATION "${data}/tablier" OPTIONAL)
file(GLOB first_networks RELATIVE "${PROJECT_SOURCE_DIR}/ladders" ladders/*.safetensors)
foreach(network IN LISTS first_networks)
  if(NOT EXISTS "${PROJECT_SOURCE_DIR}/networks/${network}")
    install(FILES "ladders/${network}" DESTINATION "${data}/tablier/networks")
  endif()
endforeach()
install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DOCDIR}" USE_SOURCE_PERMISSIONS
  PATTERN __pycache__ EXCLUDE)
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)

install(FILES packaging/completion/tablier.bash RENAME tablier
  DESTINATION "${data}/bash-completion/completions")
install(FILES packaging/completion/tablier.zsh RENAME _tablier
  DESTINATION "${data}/zsh/vendor-completions")
install(FILES packaging/completion/tablier.fish DESTINATION "${data}/fish/vendor_completions.d")

# The program writes its own man page, unless it was built for a processor that this one is not.
set(page "${PROJECT_BINARY_DIR}/tablier.1")
install(CODE "
  execute_process(COMMAND \"$<TARGET_FILE:tablier>\" manual
    OUTPUT_FILE \"${page}\" RESULT_VARIABLE failure)
  if(failure)
    file(REMOVE \"${page}\")
    message(WARNING \"No man page is installed: tablier does not run on this machine.\")
  endif()")
install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" OPTIONAL)
