#include "train/tensorboard.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <string_view>

// An event file is a series of TFRecords, each holding one `Event` protocol buffer. The few fields
// that we need don't justify depending on protobuf.

namespace tablier {
namespace {
namespace tfevents {

/// A field's number and wire type, as its first byte.
constexpr char kWallTime = 1 << 3 | 1;
constexpr char kStep = 2 << 3 | 0;
constexpr char kFileVersion = 3 << 3 | 2;
constexpr char kSummary = 5 << 3 | 2;
constexpr char kSessionLog = 7 << 3 | 2;
constexpr char kSessionStatus = 1 << 3 | 0;
constexpr char kSessionStart = 1;
constexpr char kSummaryValue = 1 << 3 | 2;
constexpr char kTag = 1 << 3 | 2;
constexpr char kSimpleValue = 2 << 3 | 5;

std::string little_endian(std::uint64_t number, int size) {
  std::string bytes;
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
  return bytes;
}

std::string varint(std::uint64_t number) {
  std::string bytes;
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  return bytes + static_cast<char>(number);
}

std::string nested(char field, const std::string& bytes) {
  return field + varint(bytes.size()) + bytes;
}

/// CRC-32C, masked as TFRecord asks.
std::string checksum(std::string_view bytes) {
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<unsigned char>(byte);
    for (int i = 0; i < 8; ++i) crc = (crc >> 1) ^ ((crc & 1) * 0x82f63b78);
  }
  return little_endian(std::rotr(~crc, 15) + 0xa282ead8, 4);
}

std::string record(double wall_time, const std::string& fields) {
  const std::string event =
      kWallTime + little_endian(std::bit_cast<std::uint64_t>(wall_time), 8) + fields;
  const std::string size = little_endian(event.size(), 8);
  return size + checksum(size) + event + checksum(event);
}

std::string record(const TensorBoardScalar& scalar) {
  const std::string value = nested(kTag, scalar.tag) + kSimpleValue +
                            little_endian(std::bit_cast<std::uint32_t>(scalar.value), 4);
  return record(scalar.wall_time,
                kStep + varint(scalar.step) + nested(kSummary, nested(kSummaryValue, value)));
}

/// Tells TensorBoard to forget the points from `step` on. It takes the first such record that it
/// meets for the run's own start, so there are two.
std::string restart_at(std::int64_t step) {
  const std::string start =
      record(0, kStep + varint(step) + nested(kSessionLog, {kSessionStatus, kSessionStart}));
  return start + start;
}

/// Takes a whole and sound record off the front of `file`, and gives the fields after its time.
std::optional<std::string_view> take_record(std::string_view& file) {
  constexpr std::size_t kHead = 12;
  constexpr std::size_t kTail = 4;
  constexpr std::size_t kTime = 9;
  if (file.size() < kHead + kTail) return std::nullopt;
  std::uint64_t size = 0;
  for (int i = 8; i-- > 0;) size = (size << 8) | static_cast<unsigned char>(file[i]);
  if (size <= kTime || size > file.size() - kHead - kTail) return std::nullopt;
  const std::string_view event = file.substr(kHead, size);
  if (file.substr(kHead + size, kTail) != checksum(event)) return std::nullopt;
  file.remove_prefix(kHead + size + kTail);
  return event.substr(kTime);
}

std::int64_t take_varint(std::string_view& bytes) {
  std::uint64_t number = 0;
  for (int shift = 0; !bytes.empty() && shift < 63; shift += 7) {
    const std::uint64_t byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    number |= (byte & 0x7f) << shift;
    if (byte < 0x80) break;
  }
  return static_cast<std::int64_t>(number);
}

}  // namespace tfevents
}  // namespace

std::string tensorboard_file(std::span<const TensorBoardScalar> scalars) {
  return tfevents::record(scalars.empty() ? 0 : scalars.front().wall_time,
                          tfevents::nested(tfevents::kFileVersion, "brain.Event:2")) +
         tensorboard_records(scalars);
}

std::string tensorboard_records(std::span<const TensorBoardScalar> scalars) {
  std::string bytes;
  for (const TensorBoardScalar& scalar : scalars) bytes += tfevents::record(scalar);
  return bytes;
}

TensorBoardRepair tensorboard_repair(std::string_view file,
                                     std::span<const TensorBoardScalar> scalars) {
  // Where the file's curves end: at this step, of which it has so many points.
  std::int64_t step = 0;
  std::ptrdiff_t points = 0;
  std::string_view rest = file;
  while (std::optional<std::string_view> fields = tfevents::take_record(rest)) {
    if (!fields->starts_with(tfevents::kStep)) continue;
    fields->remove_prefix(1);
    const std::int64_t next = tfevents::take_varint(*fields);
    points = fields->starts_with(tfevents::kSessionLog) ? 0 : 1 + (next == step ? points : 0);
    step = next;
  }
  const std::size_t kept = file.size() - rest.size();
  if (kept == 0) return {.appended = tensorboard_file(scalars)};
  const std::int64_t last = scalars.empty() ? 0 : scalars.back().step;
  if (step > last) return {.kept = kept, .appended = tfevents::restart_at(last + 1)};
  const auto written = std::ranges::equal_range(scalars, step, {}, &TensorBoardScalar::step);
  const auto lacking = written.begin() + std::min(points, std::ssize(written));
  return {.kept = kept, .appended = tensorboard_records({lacking, scalars.end()})};
}

}  // namespace tablier
