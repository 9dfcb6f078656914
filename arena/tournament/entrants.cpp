#include "arena/tournament/entrants.hpp"

#include <algorithm>
#include <filesystem>

#include "agents/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/files.hpp"

namespace tablier {
namespace {

bool is_copy_of_any(const std::filesystem::path& file,
                    const std::vector<std::filesystem::path>& others) {
  const std::string bytes = read_file(file);
  return std::ranges::any_of(others, [&](const auto& other) { return read_file(other) == bytes; });
}

std::vector<std::filesystem::path> networks_of_run(const std::filesystem::path& run) {
  std::vector<std::filesystem::path> files;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(run / "networks", missing)) {
    if (entry.path().extension() == ".safetensors") files.push_back(entry.path());
  }
  // Shorter names first, so that 9 comes before 10.
  std::ranges::sort(files, {}, [](const std::filesystem::path& file) {
    return std::pair(file.native().size(), file.native());
  });
  const std::filesystem::path best = run / "best.safetensors";
  if (std::filesystem::exists(best, missing) && !is_copy_of_any(best, files)) files.push_back(best);
  if (files.empty()) {
    refuse("{} is no training run: it has neither networks/*.safetensors nor best.safetensors",
           run.string());
  }
  return files;
}

}  // namespace

std::vector<std::string> specs_of_entrant(const std::string& entrant,
                                          const std::string& run_agent) {
  if (std::ranges::count(all_agent_kinds(), entrant, &AgentKind::name) > 0) return {entrant};
  if (!is_folder(entrant)) {
    std::error_code missing;
    if (entrant.find('/') < entrant.find(':') && !std::filesystem::exists(entrant, missing)) {
      refuse("{} is neither an agent nor the folder of a training run", entrant);
    }
    return {entrant};
  }
  const std::filesystem::path run = std::filesystem::path(entrant).lexically_normal();
  const std::string agent = run_agent.empty() ? "policy" : run_agent;
  std::vector<std::string> specs;
  for (const std::filesystem::path& file : networks_of_run(run)) {
    const std::string spec = Spec::with(agent, "net", file.string());
    specs.push_back(Spec::with(spec, "name", (run / file.stem()).string()));
  }
  return specs;
}

}  // namespace tablier
