#pragma once

#include <algorithm>
#include <list>
#include <mutex>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/game.hpp"
#include "engine/support/files.hpp"

namespace tablier {

/// A list that any thread may read while another adds to it. Each addition makes a new copy, and
/// the old copies stay, so no reference to an entry ever dangles.
template <class Entry>
class Registry {
 public:
  explicit Registry(std::vector<Entry> first = {}) { versions_.push_back(std::move(first)); }

  const std::vector<Entry>& entries() const {
    const std::scoped_lock lock(mutex_);
    return versions_.back();
  }

  /// Adds `entry`, unless `check`, which is shown each of the others, throws.
  template <class Check>
  void add(Entry entry, const Check& check) {
    const std::scoped_lock lock(mutex_);
    std::vector<Entry> longer = versions_.back();
    std::ranges::for_each(longer, check);
    longer.push_back(std::move(entry));
    versions_.push_back(std::move(longer));
  }

  /// Goes back to what `entries` once gave.
  void restore(const std::vector<Entry>& earlier) {
    const std::scoped_lock lock(mutex_);
    versions_.push_back(earlier);
  }

 private:
  mutable std::mutex mutex_;
  std::list<std::vector<Entry>> versions_;
};

struct GameRegistry {
  Registry<GameEntry> games;
  Registry<EmbeddedFile> pages{};  ///< The rules of the registered games, by the game's name.
};

/// The games of this program. A plug-in points its own copy of the library at its host's.
GameRegistry*& game_registry();

/// Refuses a name that can't stand in a spec, a file's name and a URL. `what` is "game" or "agent".
void check_registered_name(std::string_view what, std::string_view name);

}  // namespace tablier
