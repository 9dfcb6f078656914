tablier_library(app OPTIMISE -O1)
target_link_libraries(tablier_app PUBLIC tablier::train PRIVATE CLI11::CLI11)

tablier_program(tablier programs/tablier.cpp)
target_link_libraries(tablier PRIVATE tablier::app)

# Everything that a user runs, and none of the tests.
add_custom_target(programs DEPENDS tablier)
