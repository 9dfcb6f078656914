#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "agents/outside/child.hpp"

namespace tablier {

/// How long to wait for an answer.
struct Wait {
  /// Counted more slowly on a crowded machine, where the engine waits for a core.
  double seconds = 0;
  std::string_view advice{};                ///< The way out, should they pass.
  const std::atomic<bool>* stop = nullptr;  ///< Once set, little more time is given.
  bool knows_stop = true;                   ///< Whether the engine is then sent `stop`.
  double stop_after = Child::kForever;      ///< When it is sent `stop` in any case.
  double grace = 1;                         ///< The seconds that it still gets once `stop` is set.
};

/// A dialogue in lines with an outside engine. Every way in which the engine can fail it throws a
/// `Forfeit` that quotes its last lines, and ends the engine.
class Link {
 public:
  using Wanted = std::function<bool(std::string_view)>;

  /// More than this before one answer is a flood.
  static constexpr std::size_t kMostLines = 100'000;
  static constexpr std::size_t kMostBytes = std::size_t{16} << 20;

  explicit Link(const Launch& launch);
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  /// Says `quit`, and gives the engine a moment.
  ~Link();

  /// Lines go out together, when an answer is next awaited.
  void send(std::string_view line);

  /// Reads up to the first line that is `wanted`, and returns it. `what` names it in messages.
  std::string expect(std::string_view what, const Wait& wait, const Wanted& wanted);

  /// The same for a line that starts with `word`.
  std::string expect(std::string_view word, const Wait& wait);

  /// Reads what the engine has written since its last answer. A line that starts with `word` is
  /// a fault: it would be taken for the next answer.
  void forbid_unasked(std::string_view word);

  /// From now on, counts the lines that hold `phrase`, in its error output too.
  void watch_for(std::string phrase) { watched_ = std::move(phrase); }
  int sightings() const { return sightings_; }

  [[noreturn]] void fault(const std::string& cause);

 private:
  void flush(double seconds);
  bool read(std::string& line, double seconds, std::string_view what);
  void hear(char mark, std::string_view line);
  void hear_errors();

  Child child_;
  std::string label_;
  std::string unsent_;
  std::deque<std::string> last_lines_;
  std::size_t lines_ = 0;  ///< Since we last wrote.
  std::size_t bytes_ = 0;
  std::string watched_;
  int sightings_ = 0;
};

}  // namespace tablier
