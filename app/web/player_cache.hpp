#pragma once

#include <list>
#include <mutex>
#include <string>

#include "app/web/opponents.hpp"

namespace tablier::web {

/// The players that were used last. Tables ask it for an agent at each move, so they hold no
/// network of their own. Any thread may use it, and it must outlive what it hands out.
class PlayerCache {
 public:
  /// Loads the spec afresh, to refuse a bad one now, and to take a run's latest network.
  void load(const GamePtr& game, const std::string& spec);

  /// One that loads nothing until it is called.
  AgentMaker maker(const GamePtr& game, const std::string& spec);
  /// A player with such a maker.
  Player player(const GamePtr& game, const Opponent& opponent);

 private:
  struct Entry {
    std::string game;
    std::string spec;
    AgentMaker make;
  };

  AgentMaker get(const GamePtr& game, const std::string& spec, bool afresh);

  std::mutex mutex_;
  std::list<Entry> entries_;  ///< The most recently used first.
};

}  // namespace tablier::web
