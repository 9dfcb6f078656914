#pragma once

#include <atomic>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

namespace tablier {

/// Where people see a game and type their moves.
class Console {
 public:
  virtual ~Console() = default;

  /// `text` may hold `ink`.
  virtual void write(std::string_view text) = 0;

  /// A line without its end; nothing once the input has ended or was interrupted.
  virtual std::optional<std::string> ask(std::string_view prompt) = 0;

  /// Takes all that was written out of sight, where that is possible.
  virtual void wipe() = 0;
};

/// Standard input, and a stream that gets colour if it is a terminal and `NO_COLOR` is not set.
class StandardConsole final : public Console {
 public:
  static constexpr std::size_t kLongestLine = 4096;

  /// Once `interrupted` is set, no more is read.
  StandardConsole(std::FILE* out, const std::atomic<bool>& interrupted);

  void write(std::string_view text) override;
  std::optional<std::string> ask(std::string_view prompt) override;
  void wipe() override;

 private:
  std::optional<char> read_byte();

  std::FILE* out_;
  const std::atomic<bool>& interrupted_;
  bool screen_;
  bool colour_;
  bool ended_ = false;
};

}  // namespace tablier
