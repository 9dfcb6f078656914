#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/support/spec.hpp"

namespace tablier {

/// A position written as `key=value:key=value`, in any order. The text must outlive it.
class KeyedFields {
 public:
  /// Refuses a key that is not among `keys`, or that comes twice.
  KeyedFields(std::string_view text, const std::vector<std::string>& keys);

  bool has(std::string_view key) const;

  /// Empty if the key is absent.
  std::string_view text(std::string_view key) const;

  int integer(std::string_view key, int fallback, Range<int> range) const;

  /// One part for each seat, between slashes. All are empty if the key is absent.
  std::vector<std::string_view> by_seat(std::string_view key, int seats) const;

  /// One number for each seat. All are 0 if the key is absent.
  std::vector<int> integers(std::string_view key, int seats, Range<int> range) const;

 private:
  std::vector<std::pair<std::string, std::string_view>> fields_;
};

/// `text` as a whole number in `range`. A refusal calls it `what`.
int integer_within(std::string_view text, Range<int> range, std::string_view what);

/// The items between commas; none in an empty text.
std::vector<std::string_view> comma_items(std::string_view text);

/// The inverse of `KeyedFields::by_seat`, where `part(seat)` gives a text.
template <class Part>
std::string join_seats(int seats, const Part& part) {
  std::string joined = part(0);
  for (int seat = 1; seat < seats; ++seat) joined += "/" + part(seat);
  return joined;
}

/// `:key=value`, or nothing if the value is empty for every seat.
std::string optional_field(std::string_view key, std::string_view value);

}  // namespace tablier
