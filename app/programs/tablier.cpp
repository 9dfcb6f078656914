#include "app/cli/command_line.hpp"
#include "app/cli/launcher.hpp"

int main(int argc, char** argv) {
  if (tablier::launched_ranks() > 1) return tablier::hand_over_to_mpi(argv);
  return tablier::run_command_line(argc, argv);
}
