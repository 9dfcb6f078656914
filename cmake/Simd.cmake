# For every source that includes Highway. x86-64-v3 promises no AES, without which Highway would not
# take AVX2 for granted.
set(tablier_highway_definitions HWY_DISABLE_PCLMUL_AES HWY_WANT_AVX3_DL)

# Sources of `target` that Highway compiles once for each instruction set, to choose among them when
# the program runs. Such a source includes itself, so it is kept out of the unity groups.
function(tablier_simd_sources target)
  target_link_libraries(${target} PRIVATE hwy::hwy)
  set(definitions ${tablier_highway_definitions})
  # No multiply-add is fused unless the source says so, and every instruction set rounds alike.
  set(options -ffp-contract=off)
  # Unoptimised, each vector operation is a call. The sanitizers would take long over every set.
  if(TABLIER_SANITIZE)
    list(APPEND definitions HWY_COMPILE_ONLY_STATIC)
    list(APPEND options -O1)
  endif()
  set_property(SOURCE ${ARGN} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
  set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_DEFINITIONS ${definitions})
  set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS ${options})
endfunction()
