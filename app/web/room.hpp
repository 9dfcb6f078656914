#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "app/web/table.hpp"
#include "engine/support/stopwatch.hpp"

namespace tablier::web {

/// A table with the lock that its requests take turns at.
struct OpenTable {
  OpenTable(std::string name, TableOptions options)
      : id(std::move(name)), table(std::move(options)) {}

  const std::string id;
  std::mutex turn;
  Table table;
};

/// The open games, each under an id that can't be guessed. Any thread may use it.
class Room {
 public:
  /// Refuses one more than the limit, unless an idle one can give way.
  std::shared_ptr<OpenTable> open(TableOptions options);
  /// Refuses an id that is not open.
  std::shared_ptr<OpenTable> find(const std::string& id);
  void close(const std::string& id);
  /// The most recently used first.
  std::vector<std::shared_ptr<OpenTable>> all();

 private:
  struct Entry {
    std::shared_ptr<OpenTable> open;
    Stopwatch idle{};
  };

  std::mutex mutex_;
  std::map<std::string, Entry> tables_;
};

}  // namespace tablier::web
