#pragma once

#include <string>
#include <vector>

namespace tablier {

/// The specs that an entrant stands for. A spec stands for itself. A training run's folder stands
/// for the networks that it kept, oldest first, or else for its best one: each is played by
/// `run_agent` with `net=` added, and named after the folder and the file.
std::vector<std::string> specs_of_entrant(const std::string& entrant, const std::string& run_agent);

}  // namespace tablier
