#include "agents/plugin.hpp"

namespace tablier {
GameEntry four_in_a_row_game();
AgentKind flat_kind();
}  // namespace tablier

constexpr std::string_view kRules = R"(# Four in a row

Two players take turns to drop a disc into one of seven columns of six. The first to have four in a
line wins, whether it runs across, up or diagonally. A full board is a draw.

A move is a column, from `1` to `7`.
)";

TABLIER_PLUGIN() {
  tablier::register_game(tablier::four_in_a_row_game(), kRules);
  tablier::register_agent(tablier::flat_kind());
}
