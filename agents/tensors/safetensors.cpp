#include "agents/tensors/safetensors.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/input_file.hpp"
#include "engine/support/json.hpp"
#include "engine/support/json_shape.hpp"
#include "engine/support/random.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors is little-endian");

constexpr std::uint64_t kLongestHeader = std::uint64_t{4} << 20;
constexpr JsonShape kLargestHeader{.depth = 4, .fields = 200'000};

std::uint64_t item_bytes(const std::string& dtype) {
  if (dtype == "F64" || dtype == "I64" || dtype == "U64") return 8;
  if (dtype == "F32" || dtype == "I32" || dtype == "U32") return 4;
  if (dtype == "F16" || dtype == "BF16" || dtype == "I16" || dtype == "U16") return 2;
  if (dtype == "U8" || dtype == "I8" || dtype == "BOOL") return 1;
  refuse("its type {} is unknown", quote(dtype));
}

Tensor parse_tensor(const nlohmann::json& entry, std::string_view data) {
  Tensor tensor{entry.at("dtype").get<std::string>(), {}, {}};
  const auto whole = [](const nlohmann::json& number) {
    if (!number.is_number_unsigned()) refuse("a size or an offset is not a whole number");
    return number.get<std::uint64_t>();
  };
  const std::uint64_t begin = whole(entry.at("data_offsets").at(0));
  const std::uint64_t end = whole(entry.at("data_offsets").at(1));
  if (begin > end || end > data.size()) {
    refuse("it ends at byte {} of {}: the file is cut short or damaged", end, data.size());
  }
  std::uint64_t size = item_bytes(tensor.dtype);
  for (const nlohmann::json& extent : entry.at("shape")) {
    if (__builtin_mul_overflow(size, whole(extent), &size)) refuse("its shape is too large");
    tensor.shape.push_back(static_cast<std::int64_t>(whole(extent)));
  }
  if (size != end - begin) refuse("its shape needs {} bytes, but it has {}", size, end - begin);
  tensor.bytes = data.substr(begin, size);
  return tensor;
}

/// What the first bytes of a file say. `available` is how many could follow them.
std::uint64_t header_length(std::string_view bytes, std::uint64_t available) {
  std::uint64_t length = 0;
  if (bytes.size() < sizeof length) refuse("not a safetensors file: it has {} bytes", bytes.size());
  std::memcpy(&length, bytes.data(), sizeof length);
  if (length > kLongestHeader && bytes.substr(sizeof length).starts_with('{')) {
    refuse("its header claims {} bytes, more than the limit of {}", length, kLongestHeader);
  }
  if (length == 0 || length > std::min(available, kLongestHeader)) {
    refuse("not a safetensors file, or cut short: its header claims {} bytes", length);
  }
  return length;
}

TensorFile parse_header(std::string_view text, std::string_view data) {
  at_place("its header", [&] { check_json_shape(text, kLargestHeader); });
  const nlohmann::json header = nlohmann::json::parse(text, nullptr, false);
  if (!header.is_object()) refuse("not a safetensors file, or damaged: its header is not JSON");
  TensorFile file;
  for (const auto& item : header.items()) {
    at_place("entry " + quote(item.key()), [&] {
      try {
        if (item.key() != "__metadata__") {
          file.tensors[item.key()] = parse_tensor(item.value(), data);
          return;
        }
        for (const auto& note : item.value().items()) {
          file.metadata[note.key()] = note.value().get<std::string>();
        }
      } catch (const nlohmann::json::exception&) {
        refuse("it is damaged: a field is missing or of the wrong type");
      }
    });
  }
  return file;
}

std::string checksum_of(const TensorFile& file) {
  std::vector<std::string_view> pieces;
  pieces.reserve(file.tensors.size());
  for (const auto& [name, tensor] : file.tensors) pieces.push_back(tensor.bytes);
  return tablier::checksum_of(pieces);
}

/// The pieces of a file, the first of which is `header`.
std::vector<std::string_view> lay_out(const TensorFile& file, std::string& header) {
  std::vector<std::pair<std::string, const Tensor*>> order;
  order.reserve(file.tensors.size());
  for (const auto& [name, tensor] : file.tensors) order.emplace_back(name, &tensor);
  // The widest types first, so that every tensor is aligned.
  std::ranges::stable_sort(order, std::greater{},
                           [](const auto& entry) { return item_bytes(entry.second->dtype); });
  Json entries{{"__metadata__", file.metadata}};
  entries["__metadata__"]["checksum"] = checksum_of(file);
  std::vector<std::string_view> pieces(1);
  std::uint64_t offset = 0;
  for (const auto& [name, tensor] : order) {
    entries[name] = {{"dtype", tensor->dtype},
                     {"shape", tensor->shape},
                     {"data_offsets", {offset, offset + tensor->bytes.size()}}};
    offset += tensor->bytes.size();
    pieces.push_back(tensor->bytes);
  }
  header = json_text(entries);
  header.resize((header.size() + 7) / 8 * 8, ' ');
  const std::uint64_t length = header.size();
  header.insert(0, bytes_of(std::span(&length, 1)));
  pieces[0] = header;
  return pieces;
}

}  // namespace

const Tensor& TensorFile::tensor(std::string_view name) const {
  const auto found = tensors.find(name);
  if (found == tensors.end()) refuse("it has no tensor {}", quote(name));
  return found->second;
}

const std::string& TensorFile::text(std::string_view key) const {
  const auto found = metadata.find(key);
  if (found == metadata.end()) refuse("its metadata has no {}", quote(key));
  return found->second;
}

std::int64_t TensorFile::integer(std::string_view key) const {
  const auto number = to_integer(text(key));
  if (!number || *number < 0 || *number > (std::int64_t{1} << 56)) {
    refuse("its {} is {}, not a count", key, quote(text(key)));
  }
  return *number;
}

double TensorFile::real(std::string_view key) const {
  const auto number = to_real(text(key));
  if (!number) refuse("its {} is {}, not a number", key, quote(text(key)));
  return *number;
}

void TensorFile::read_floats(std::string_view name, std::span<float> out) const {
  const Tensor& source = tensor(name);
  if (source.dtype != "F32" && source.dtype != "F16") {
    refuse("tensor {} is {}; it must be F32 or F16", name, source.dtype);
  }
  if (source.bytes.size() != out.size() * item_bytes(source.dtype)) {
    refuse("tensor {} must hold {} numbers", name, out.size());
  }
  if (source.dtype == "F32") {
    std::ranges::copy(source.bytes, reinterpret_cast<char*>(out.data()));
    return;
  }
  for (std::size_t i = 0; i < out.size(); ++i) {
    std::uint16_t bits = 0;
    std::memcpy(&bits, &source.bytes[2 * i], 2);
    out[i] = Eigen::numext::bit_cast<Eigen::half>(bits);
  }
}

void TensorFile::check_format(std::string_view format, int newest) const {
  const auto found = metadata.find("format");
  if (found == metadata.end() || found->second != format) {
    refuse("it is a safetensors file, but its metadata does not say format = {}", format);
  }
  if (integer("format_version") > newest) {
    refuse("it has format version {}, from a newer Tablier; this one reads up to version {}",
           integer("format_version"), newest);
  }
}

std::string half_bytes(std::span<const float> numbers) {
  std::vector<Eigen::half> halves(numbers.size());
  std::ranges::transform(numbers, halves.begin(), [](float value) { return Eigen::half(value); });
  return std::string(bytes_of<Eigen::half>(halves));
}

std::string read_safetensors_bytes(const std::string& path, std::size_t most_bytes) {
  InputFile file(path, InputFile::Content::Bytes);
  std::string bytes;
  if (file.append_block(bytes)) at_place(path, [&] { header_length(bytes, kLongestHeader); });
  file.append_rest(bytes, most_bytes);
  return bytes;
}

TensorFile parse_safetensors(std::string_view bytes) {
  const std::uint64_t length = header_length(bytes, bytes.size() - sizeof(std::uint64_t));
  bytes.remove_prefix(sizeof length);
  TensorFile file = parse_header(bytes.substr(0, length), bytes.substr(length));
  std::uint64_t claimed = 0;
  for (const auto& [name, tensor] : file.tensors) claimed += tensor.bytes.size();
  if (claimed != bytes.size() - length) {
    refuse("it is damaged: its tensors take {} bytes of {}", claimed, bytes.size() - length);
  }
  const auto checksum = file.metadata.extract("checksum");
  if (checksum && checksum.mapped() != checksum_of(file)) {
    refuse(
        "it is damaged: its tensors don't match their checksum. If you changed them, leave "
        "\"checksum\" out of the metadata");
  }
  return file;
}

std::string safetensors_bytes(const TensorFile& file) {
  std::string header;
  std::string bytes;
  for (const std::string_view piece : lay_out(file, header)) bytes += piece;
  return bytes;
}

void write_safetensors(const std::string& path, const TensorFile& file) {
  std::string header;
  write_file(path, lay_out(file, header));
}

std::string checksum_of(std::span<const std::string_view> pieces) {
  std::uint64_t sum = 0;
  for (std::string_view piece : pieces) {
    // Four lanes keep the multiplier busy.
    std::array<std::uint64_t, 4> lanes{sum, piece.size(), 1, 2};
    while (!piece.empty()) {
      std::array<std::uint64_t, 4> block{};
      piece.remove_prefix(piece.copy(reinterpret_cast<char*>(block.data()), sizeof block));
      for (std::size_t i = 0; i < lanes.size(); ++i) lanes[i] = scramble(lanes[i] + block[i] + 1);
    }
    sum = derive_seed(lanes[0], lanes[1], lanes[2], lanes[3]);
  }
  return fmt::format("{:016x}", sum);
}

}  // namespace tablier
