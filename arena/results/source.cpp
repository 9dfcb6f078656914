#include "arena/results/source.hpp"

#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {

ResultTable& ResultSource::two_seats(const std::string& game) {
  ResultTable*& table = tables_[game];
  if (table == nullptr) {
    const std::string spec = spec_if_ours(game);
    table = &results_.table({.game = spec.empty() ? game : spec});
  }
  return *table;
}

void ResultSource::warn(std::string message) {
  constexpr std::size_t kMostWarnings = 20;
  if (warnings_.size() < kMostWarnings) {
    warnings_.push_back(std::move(message));
  } else if (warnings_.size() == kMostWarnings) {
    warnings_.push_back(fmt::format("{}: further warnings are left out", name_));
  }
}

void ResultSource::warn(std::int64_t line, std::string_view message) {
  warn(fmt::format("{}:{}: {}", name_, line, message));
}

void ResultSource::refuse_line(std::int64_t line, std::string_view message) const {
  refuse("{}:{}: {}", name_, line, message);
}

void ResultSource::check_name(std::int64_t line, std::string_view name) const {
  if (name.size() <= kLongestName) return;
  refuse_line(line, fmt::format("the name {} is longer than the limit of {} bytes", quote(name),
                                kLongestName));
}

const Spellings::Name& ResultSource::player(std::int64_t line, std::string_view name) {
  check_name(line, name);
  std::string warning;
  const Spellings::Name& known = results_.player_names().meet(name, warning);
  if (!warning.empty()) warn(line, warning);
  return known;
}

const std::string& ResultSource::game_named(std::int64_t line, std::string_view name) {
  check_name(line, name);
  std::string warning;
  const std::string& known = results_.game_names().meet(name, warning).first;
  if (!warning.empty() && spec_if_ours(known).empty()) warn(line, warning);
  return known;
}

std::string spec_if_ours(std::string_view text) {
  try {
    return load_game(text)->info().spec;
  } catch (const InputError&) {
    return "";
  }
}

}  // namespace tablier
