#pragma once

#include <functional>
#include <memory>
#include <string>

#include "app/web/exchange.hpp"
#include "app/web/player_cache.hpp"
#include "app/web/room.hpp"
#include "arena/archive/archive.hpp"

namespace tablier::web {

/// Every table of a site. Each change goes to the archive before it is answered, and a table that
/// is not in memory is opened from there. Any thread may use it.
class TableKeeper {
 public:
  /// The options must outlive it.
  explicit TableKeeper(const SiteOptions& options);

  /// Returns the new table's id. `request` names the request, or is empty.
  std::string open(TableOptions options, const std::string& request);

  /// Lets `answer` use a table, under its lock, and keeps what that changed.
  Reply use(const std::string& id, const std::string& request,
            const std::function<Reply(OpenTable&)>& answer);

  void set_deleted(const std::string& id, bool deleted);

  /// The games in play, and any other table that is in memory; the most recently changed first.
  std::vector<KeptTable> open_tables();

  Archive& archive() { return archive_; }
  PlayerCache& players() { return players_; }

 private:
  std::shared_ptr<OpenTable> find(const std::string& id);
  std::shared_ptr<OpenTable> reopen(const KeptTable& kept);
  Sitter seat_again(const GamePtr& game, const KeptSeat& seat, const std::string& name);
  void keep(OpenTable& open, const std::string& request);

  const SiteOptions& options_;
  Archive archive_;
  PlayerCache players_;
  Room room_;
};

}  // namespace tablier::web
