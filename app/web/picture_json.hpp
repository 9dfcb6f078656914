#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/paint/painter.hpp"

namespace tablier::web {

nlohmann::ordered_json point_json(paint::Point point);
nlohmann::ordered_json picture_json(const paint::Picture& picture);
nlohmann::ordered_json slides_json(const std::vector<paint::Slide>& slides);

/// Where parts go on a picture: for each, one point or two. Hands count only if `with_hand`.
nlohmann::ordered_json trail_json(const paint::Picture& picture, paint::Parts parts,
                                  bool with_hand);

}  // namespace tablier::web
