#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tablier {

/// One array of a safetensors file. It does not own its bytes.
struct Tensor {
  std::string dtype;  ///< "F32", "I64" and so on.
  std::vector<std::int64_t> shape;
  std::string_view bytes;
};

using Metadata = std::map<std::string, std::string, std::less<>>;

/// What a safetensors file holds. Networks, checkpoints and exported samples all are such files.
struct TensorFile {
  Metadata metadata;
  std::map<std::string, Tensor, std::less<>> tensors;

  /// These refuse what is missing or of another sort.
  const Tensor& tensor(std::string_view name) const;
  const std::string& text(std::string_view key) const;
  std::int64_t integer(std::string_view key) const;
  double real(std::string_view key) const;

  /// Copies a tensor of F32 or F16 numbers, which must fill `out` exactly.
  void read_floats(std::string_view name, std::span<float> out) const;

  /// Refuses a file whose metadata doesn't say `format`, or has a version after `newest`.
  void check_format(std::string_view format, int newest) const;
};

template <class Number>
std::string_view bytes_of(std::span<const Number> numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()};
}

inline Tensor float_tensor(std::span<const float> numbers) {
  return {"F32", {static_cast<std::int64_t>(numbers.size())}, bytes_of(numbers)};
}

inline Tensor byte_tensor(std::string_view bytes) {
  return {"U8", {static_cast<std::int64_t>(bytes.size())}, bytes};
}

/// The bytes of `numbers` as F16.
std::string half_bytes(std::span<const float> numbers);

/// `read_file`, but a long file of another sort is refused by its start.
std::string read_safetensors_bytes(const std::string& path, std::size_t most_bytes);

/// Views into `bytes`. Refuses a damaged file, and one that fails its `checksum`, if it has one.
TensorFile parse_safetensors(std::string_view bytes);

/// Both add a `checksum` of the tensors to the metadata.
std::string safetensors_bytes(const TensorFile& file);
void write_safetensors(const std::string& path, const TensorFile& file);

/// A 64-bit hash in hexadecimal, to notice damage and to tell files apart. It stops no forger.
std::string checksum_of(std::span<const std::string_view> pieces);

}  // namespace tablier
