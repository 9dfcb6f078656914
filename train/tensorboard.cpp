#include "train/tensorboard.hpp"

#include <bit>
#include <string_view>

// An event file is a series of TFRecords, each holding one `Event` protocol buffer. The six fields
// that scalars need don't justify depending on protobuf.

namespace tablier {
namespace {
namespace tfevents {

/// A field's number and wire type, as its first byte.
constexpr char kWallTime = 1 << 3 | 1;
constexpr char kStep = 2 << 3 | 0;
constexpr char kFileVersion = 3 << 3 | 2;
constexpr char kSummary = 5 << 3 | 2;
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

}  // namespace tablier
