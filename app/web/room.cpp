#include "app/web/room.hpp"

#include <algorithm>

#include "app/web/exchange.hpp"
#include "os/entropy.hpp"

namespace tablier::web {

std::shared_ptr<OpenTable> Room::open(TableOptions options) {
  auto open =
      std::make_shared<OpenTable>(fmt::format("{:016x}", os::unguessable()), std::move(options));
  // Ending a table waits for its agents, so that happens after the lock is given back.
  std::shared_ptr<OpenTable> ended;
  const std::scoped_lock lock(mutex_);
  if (std::ssize(tables_) >= kMostTables) {
    const auto idlest = std::ranges::max_element(
        tables_, {}, [](const auto& entry) { return entry.second.idle.seconds(); });
    if (idlest->second.idle.seconds() < kIdleSeconds) {
      throw Refusal(Status::TooMany,
                    fmt::format("{} games are open, which is the limit; close one in the gallery",
                                kMostTables));
    }
    ended = idlest->second.open;
    tables_.erase(idlest);
  }
  tables_[open->id] = {.open = open};
  return open;
}

std::shared_ptr<OpenTable> Room::find(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const auto found = tables_.find(id);
  if (found == tables_.end()) {
    throw Refusal(Status::NotFound,
                  "that game is not open: it was closed, or the server restarted");
  }
  found->second.idle = {};
  return found->second.open;
}

void Room::close(const std::string& id) {
  const std::shared_ptr<OpenTable> ended = find(id);
  const std::scoped_lock lock(mutex_);
  tables_.erase(id);
}

std::vector<std::shared_ptr<OpenTable>> Room::all() {
  const std::scoped_lock lock(mutex_);
  std::multimap<double, std::shared_ptr<OpenTable>> by_idleness;
  for (const auto& [id, entry] : tables_) by_idleness.emplace(entry.idle.seconds(), entry.open);
  std::vector<std::shared_ptr<OpenTable>> tables;
  for (const auto& [idle, open] : by_idleness) tables.push_back(open);
  return tables;
}

}  // namespace tablier::web
