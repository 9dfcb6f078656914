tablier_library(train OPTIMISE -O2)
target_link_libraries(tablier_train PUBLIC tablier::arena PRIVATE tomlplusplus::tomlplusplus)
