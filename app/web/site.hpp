#pragma once

#include <atomic>

#include "app/web/fields.hpp"
#include "app/web/opponents.hpp"
#include "app/web/room.hpp"

namespace tablier::web {

class TableKeeper;

/// The page and its routes, apart from HTTP. Any thread may ask.
class Site {
 public:
  /// Refuses options that name an agent, a store or a run that is not there.
  explicit Site(SiteOptions options);
  ~Site();

  /// A refusal or a failure is a reply too.
  Reply answer(const Request& request);

 private:
  Reply route(const Request& request);
  Reply open_table(const Fields& fields);
  Reply route_to_table(const Request& request, const Fields& fields);

  const SiteOptions options_;
  std::unique_ptr<TableKeeper> keeper_;
  std::atomic<std::uint64_t> tables_opened_ = 0;
};

}  // namespace tablier::web
