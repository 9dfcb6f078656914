tablier_library(search OPTIMISE -O2)
target_link_libraries(tablier_search PUBLIC tablier::engine)
