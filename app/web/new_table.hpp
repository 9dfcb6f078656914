#pragma once

#include "app/web/fields.hpp"
#include "app/web/table_keeper.hpp"

namespace tablier::web {

/// The table that the fields of `POST /api/tables` ask for. `seed` is for its dice and deals.
TableOptions table_asked_for(const Fields& fields, std::uint64_t seed, const SiteOptions& options,
                             TableKeeper& keeper);

}  // namespace tablier::web
