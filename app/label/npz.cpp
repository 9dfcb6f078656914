#include "app/label/npz.hpp"

#include <zip.h>

#include <algorithm>
#include <cstring>
#include <exception>
#include <list>
#include <memory>
#include <utility>

#include "engine/support/error.hpp"
#include "engine/support/unicode.hpp"

namespace tablier {
namespace {

/// Version 1.0 of the format: the data starts at a multiple of 64 bytes.
std::string npy_header(const NpyArray& array) {
  std::string shape;
  for (const std::size_t extent : array.shape) shape += fmt::format("{},", extent);
  std::string text =
      fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({})}}", array.type, shape);
  constexpr std::size_t kPrefix = 10;
  text += std::string(63 - ((kPrefix + text.size()) % 64), ' ') + '\n';
  return std::string("\x93NUMPY\x01") + '\0' + static_cast<char>(text.size() % 256) +
         static_cast<char>(text.size() / 256) + text;
}

/// An array's file, which libzip reads piece by piece.
class NpySource {
 public:
  explicit NpySource(const NpyArray& array)
      : array_(array), header_(npy_header(array)), rest_(std::as_bytes(std::span(header_))) {
    std::size_t bytes = array.item_bytes;
    for (std::size_t axis = 1; axis < array.shape.size(); ++axis) bytes *= array.shape[axis];
    row_.resize(bytes);
  }

  static zip_int64_t serve(void* self, void* data, zip_uint64_t size, zip_source_cmd_t command) {
    auto& source = *static_cast<NpySource*>(self);
    if (command == ZIP_SOURCE_READ) return source.read({static_cast<std::byte*>(data), size});
    if (command == ZIP_SOURCE_SUPPORTS) return ZIP_SOURCE_SUPPORTS_READABLE;
    if (command == ZIP_SOURCE_ERROR) return -1;
    if (command != ZIP_SOURCE_STAT) return 0;
    auto& facts = *static_cast<zip_stat_t*>(data);
    facts.size = source.header_.size() + (source.rows() * source.row_.size());
    facts.valid |= ZIP_STAT_SIZE;
    return sizeof facts;
  }

  std::exception_ptr thrown;  ///< No exception may pass through C.

 private:
  std::size_t rows() const { return array_.shape.empty() ? 1 : array_.shape[0]; }

  zip_int64_t read(std::span<std::byte> out) try {
    std::size_t done = 0;
    while (done < out.size() && (!rest_.empty() || next_ < rows())) {
      if (rest_.empty()) {
        std::memset(row_.data(), 0, row_.size());
        array_.fill(next_++, row_);
        rest_ = row_;
      }
      const std::size_t size = std::min(rest_.size(), out.size() - done);
      std::memcpy(out.data() + done, rest_.data(), size);
      rest_ = rest_.subspan(size);
      done += size;
    }
    return static_cast<zip_int64_t>(done);
  } catch (...) {
    thrown = std::current_exception();
    return -1;
  }

  const NpyArray& array_;
  std::string header_;
  std::span<const std::byte> rest_;
  std::vector<std::byte> row_;
  std::size_t next_ = 0;
};

void add_npy(zip_t* archive, const std::string& name, NpySource& source) {
  constexpr int kFastest = 1;
  constexpr int kFirstDay = 33;  // 1 January 1980, the earliest date that the format has.
  zip_source_t* reader = zip_source_function(archive, NpySource::serve, &source);
  const zip_int64_t index = zip_file_add(archive, (name + ".npy").c_str(), reader, 0);
  if (index < 0 || zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, kFastest) < 0 ||
      zip_file_set_dostime(archive, index, 0, kFirstDay, 0) < 0) {
    fail("cannot add the array {}: {}", name, zip_strerror(archive));
  }
}

}  // namespace

NpyArray text_array(std::string name, std::vector<std::size_t> shape,
                    const std::function<std::string_view(std::size_t row)>& text) {
  std::size_t width = 1;
  for (std::size_t row = 0; row < (shape.empty() ? 1 : shape[0]); ++row) {
    if (text(row).size() > width) width = std::max(width, unicode::code_points(text(row)).size());
  }
  return {std::move(name), fmt::format("<U{}", width), width * sizeof(char32_t), std::move(shape),
          [text](std::size_t row, std::span<std::byte> out) {
            const std::u32string letters = unicode::code_points(text(row));
            std::memcpy(out.data(), letters.data(), letters.size() * sizeof(char32_t));
          }};
}

void write_npz(const Draft& file, const std::vector<NpyArray>& arrays) {
  // The archive is made in memory, since libzip seeks in it and the file may be a pipe.
  std::list<NpySource> sources;
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
      zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard);
  if (!archive) fail("cannot begin a zip archive: out of memory");
  zip_source_keep(memory.get());
  for (const NpyArray& array : arrays)
    add_npy(archive.get(), array.name, sources.emplace_back(array));
  if (zip_close(archive.get()) < 0) {
    for (const NpySource& source : sources) {
      if (source.thrown) std::rethrow_exception(source.thrown);
    }
    fail("cannot compress the arrays: {}", zip_strerror(archive.get()));
  }
  std::ignore = archive.release();  // Closing has freed it.

  zip_source_open(memory.get());
  std::string piece(std::size_t{1} << 20, '\0');
  while (const zip_int64_t size = zip_source_read(memory.get(), piece.data(), piece.size())) {
    if (size < 0) fail("cannot read back the compressed arrays");
    file.write(std::string_view(piece).substr(0, size));
  }
}

}  // namespace tablier
