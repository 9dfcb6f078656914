tablier_library(search OPTIMISE -O2)
target_link_libraries(tablier_search PUBLIC tablier::engine)
# Without fused multiply-adds, a search makes the same choices on every processor.
target_compile_options(tablier_search PRIVATE -ffp-contract=off)
