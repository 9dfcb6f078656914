tablier_library(os OPTIMISE -O1 NEEDS_LINUX linux)
target_link_libraries(tablier_os PRIVATE ${CMAKE_DL_LIBS})

# A project that fetches Tablier finds the old paths here. Installing puts them among the others.
set(outsider "$<NOT:$<BOOL:$<TARGET_PROPERTY:TABLIER_OWN>>>")
target_include_directories(tablier_os
  INTERFACE "$<BUILD_INTERFACE:$<${outsider}:${PROJECT_SOURCE_DIR}/compat>>")
