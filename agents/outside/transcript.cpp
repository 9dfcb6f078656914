#include "agents/outside/transcript.hpp"

#include <atomic>

#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/table.hpp"
#include "os/files.hpp"

namespace tablier {
namespace {

std::atomic<const Transcript*>& open_transcript() {
  static std::atomic<const Transcript*> transcript;
  return transcript;
}

}  // namespace

Transcript::Transcript(const std::string& path) {
  if (path.empty()) return;
  // Appending keeps each line whole among threads and ranks, and a resumed run's earlier lines.
  file_ = os::open(path, os::Open::Append);
  if (!file_) refuse("cannot write {}: {}", path, system_message());
  open_transcript() = this;
}

Transcript::~Transcript() {
  if (file_) open_transcript() = nullptr;
}

void Transcript::note(std::string_view engine, char mark, std::string_view line) {
  const Transcript* open = open_transcript();
  if (open == nullptr) return;
  const std::string entry =
      fmt::format("{:.3f} {} {} {}\n", open->watch_.seconds(), engine, mark, printable(line));
  if (open->file_.write(entry)) return;
  const std::string why = system_message();
  if (open_transcript().exchange(nullptr) != nullptr) log::warn("the engines' log ends: {}", why);
}

}  // namespace tablier
