tablier_library(agents OPTIMISE -O2)
target_link_libraries(tablier_agents PUBLIC tablier::search PRIVATE Eigen3::Eigen)
