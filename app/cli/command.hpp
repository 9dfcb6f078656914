#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "arena/parallel/worker_pool.hpp"
#include "engine/support/error.hpp"
#include "engine/support/spec.hpp"

namespace tablier {

/// One flag or positional argument of a command. CLI11 does the parsing, in one file, because its
/// header takes seconds to compile.
struct Argument {
  /// `--games` for a flag, `GAME` for a positional argument.
  std::string_view name;
  /// Where the value goes. A `bool` takes no value; a list takes the flag several times, or all
  /// the positional arguments that are left.
  std::variant<bool*, std::string*, std::vector<std::string>*, int*, std::optional<int>*, double*,
               std::optional<double>*, std::optional<std::uint64_t>*>
      target;
  std::string_view help;
  bool required = false;
  Range<double> range{0, 2e9};  ///< Of a number.
  /// An empty text is most often a shell variable that was never set, so it is refused.
  bool may_be_empty = false;
};

/// What every command takes.
struct Context {
  bool json = false;
  std::optional<std::uint64_t> given_seed;
  int threads = 1;
  std::vector<std::string> plugins;
  Transport* transport = nullptr;  ///< Under MPI, for a command that `spreads`.

  /// Without `--seed`, every run has the same one: results repeat unless asked not to.
  std::uint64_t seed() const { return given_seed.value_or(1); }

  /// This process's threads, and under MPI those of the other ranks.
  WorkerPool workers() const { return WorkerPool(threads, transport); }

  /// Refuses `--json` beside `other`, a flag or a command whose output has another form.
  void refuse_json_with(std::string_view other) const {
    if (json) refuse("--json does not go with {}, whose output has another form", other);
  }
};

/// A subcommand of `tablier`: a class, a function that makes it, and a line in
/// `app/commands/list.inc`.
class Command {
 public:
  struct Help {
    std::string_view name;
    std::string_view summary;
    std::string_view example{};
  };

  virtual ~Command() = default;
  virtual Help help() const = 0;
  virtual std::vector<Argument> arguments() { return {}; }
  /// Whether every MPI rank runs it, sharing work through `Context::workers`. Otherwise only rank
  /// 0.
  virtual bool spreads() const { return false; }
  /// Returns the exit status. Bad input is an `InputError`.
  virtual int run(const Context& context) = 0;
};

inline Argument game_argument(std::string& target) {
  return {.name = "GAME", .target = &target, .help = "name[:key=value,...]", .required = true};
}

}  // namespace tablier
