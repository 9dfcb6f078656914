#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "engine/support/error.hpp"

// Values as bytes, for messages between the processes of one build. Never for files.

namespace tablier {

template <class... Values>
void pack(std::string& bytes, const Values&... values) {
  const auto put = [&bytes]<class Value>(const Value& value) {
    if constexpr (std::is_same_v<Value, std::string>) {
      pack(bytes, std::uint64_t{value.size()});
      bytes += value;
    } else {
      static_assert(std::is_trivially_copyable_v<Value>);
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
  };
  (put(values), ...);
}

/// Takes what `pack` wrote off the front of `bytes`.
template <class... Values>
void unpack(std::string_view& bytes, Values&... values) {
  const auto take = [&bytes]<class Value>(Value& value) {
    std::uint64_t size = sizeof value;
    if constexpr (std::is_same_v<Value, std::string>) unpack(bytes, size);
    if (size > bytes.size()) fail("a message between processes is cut short");
    if constexpr (std::is_same_v<Value, std::string>) {
      value = bytes.substr(0, size);
    } else {
      std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
    }
    bytes.remove_prefix(size);
  };
  (take(values), ...);
}

/// One value, packed.
template <class Plain>
std::string plain_bytes(const Plain& value) {
  std::string bytes;
  pack(bytes, value);
  return bytes;
}

/// The value at the front of `bytes`.
template <class Plain>
Plain plain_from(std::string_view bytes) {
  Plain value{};
  unpack(bytes, value);
  return value;
}

}  // namespace tablier
