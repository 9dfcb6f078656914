#include "agents/outside/link.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "agents/agent.hpp"
#include "agents/outside/replies.hpp"
#include "agents/outside/transcript.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"
#include "os/machine.hpp"

namespace tablier {
namespace {

/// Seconds to end after `quit`, or to take a `stop`.
constexpr double kGrace = 1;

/// Time as an engine can use it. It runs slower on a crowded machine, and stands still while we
/// are suspended ourselves.
class FairTime {
 public:
  /// It must be read about this often.
  static constexpr double kSpell = 0.05;

  double seconds() {
    const double now = watch_.seconds();
    if (now - counted_ >= kSpell) {
      fair_ += std::min(now - counted_, 2 * kSpell) / crowding();
      counted_ = now;
    }
    return fair_;
  }

 private:
  Stopwatch watch_;
  double counted_ = 0;
  double fair_ = 0;
};

}  // namespace

Link::Link(const Launch& launch)
    : child_(launch),
      label_(fmt::format("{}[{}]", printable(launch.program.substr(launch.program.rfind('/') + 1)),
                         child_.supervisor())) {
  Transcript::note(label_, '#', "started: " + launch.program + " " + join(launch.arguments, " "));
}

Link::~Link() {
  if (child_.write("quit\n", 0) == Child::Status::Done) Transcript::note(label_, '<', "quit");
  const std::string ending = child_.finish(kGrace);
  hear_errors();
  Transcript::note(label_, '#', ending);
}

void Link::send(std::string_view line) {
  Transcript::note(label_, '<', line);
  unsent_.append(line).push_back('\n');
}

std::string Link::expect(std::string_view what, const Wait& wait, const Wanted& wanted) {
  flush(wait.seconds);
  const Stopwatch watch;
  FairTime fair;
  double allowed = wait.seconds;
  double stop_after = wait.stop_after;
  bool called_off = false;
  std::string line;
  while (true) {
    if (!called_off && wait.stop != nullptr && wait.stop->load()) {
      called_off = true;
      stop_after = 0;
      allowed = std::min(allowed, fair.seconds() + wait.grace);
    }
    if (watch.seconds() >= stop_after) {
      stop_after = Child::kForever;
      if (wait.knows_stop) send("stop");
      flush(kGrace);
    }
    if (read(line, std::min(FairTime::kSpell, stop_after - watch.seconds()), what) &&
        wanted(line)) {
      hear_errors();
      return line;
    }
    if (fair.seconds() <= allowed) continue;
    if (called_off) fault(fmt::format("no {} within {} s of stop", what, wait.grace));
    fault(fmt::format("no {} within {:.3g} s ({})", what, allowed, wait.advice));
  }
}

std::string Link::expect(std::string_view word, const Wait& wait) {
  return expect(word, wait, [word](std::string_view line) { return first_word(line) == word; });
}

void Link::forbid_unasked(std::string_view word) {
  for (std::string line; read(line, 0, "next move");) {
    if (first_word(line) == word) fault(fmt::format("it sent {} twice for one go", word));
  }
}

void Link::fault(const std::string& cause) {
  child_.finish(0);
  hear_errors();
  Transcript::note(label_, '#', cause);
  throw Forfeit(last_lines_.empty() ? cause + "; it printed nothing"
                                    : cause + "; its last lines: " +
                                          join({last_lines_.begin(), last_lines_.end()}, " | "));
}

void Link::flush(double seconds) {
  constexpr double kLeastSeconds = 10;
  // If it has ended, the next read says how.
  if (child_.write(std::exchange(unsent_, {}), std::max(seconds, kLeastSeconds)) ==
      Child::Status::Late) {
    fault("it does not read its input");
  }
  lines_ = 0;
  bytes_ = 0;
}

/// False if no line came in time.
bool Link::read(std::string& line, double seconds, std::string_view what) {
  const Child::Status status = child_.read_line(line, seconds);
  if (status == Child::Status::Ended) {
    fault(fmt::format("it {} before its {}", child_.finish(kGrace), what));
  }
  if (status == Child::Status::Overlong) fault("it floods its output: a line of over 1 MB");
  if (status == Child::Status::Late) {
    hear_errors();
  } else {
    if (line.starts_with("\ufeff")) line.erase(0, 3);
    hear('>', line);
    ++lines_;
  }
  if (lines_ > kMostLines || bytes_ > kMostBytes) {
    fault(fmt::format("it floods its output: {} lines, {} bytes and no {}", lines_, bytes_, what));
  }
  return status == Child::Status::Done;
}

void Link::hear(char mark, std::string_view line) {
  constexpr std::size_t kLinesKept = 8;
  constexpr std::size_t kLettersKept = 160;
  Transcript::note(label_, mark, line);
  bytes_ += line.size() + 1;
  if (!watched_.empty() && line.find(watched_) != std::string_view::npos) ++sightings_;
  line = trim(line);
  if (line.empty()) return;
  const std::string_view kept = cut_to(line, kLettersKept);
  if (last_lines_.size() == kLinesKept) last_lines_.pop_front();
  last_lines_.push_back(printable(kept) + (kept.size() < line.size() ? "..." : ""));
}

void Link::hear_errors() {
  const std::string text = child_.take_errors();
  if (text.empty()) return;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.empty()) hear('!', line);
  }
}

}  // namespace tablier
