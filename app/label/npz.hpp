#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/support/draft.hpp"

namespace tablier {

/// An array of NumPy's that is made row by row as it is written, so that it is never whole in
/// memory.
struct NpyArray {
  std::string name;
  std::string type;  ///< As NumPy writes it, such as "<f4".
  std::size_t item_bytes = 0;
  std::vector<std::size_t> shape;  ///< Empty for a single item, which is one row.
  /// Writes one row over zeroes.
  std::function<void(std::size_t row, std::span<std::byte> zeroes)> fill;
};

/// An array of texts, as wide as the longest. `text` gives UTF-8.
NpyArray text_array(std::string name, std::vector<std::size_t> shape,
                    const std::function<std::string_view(std::size_t row)>& text);

/// Writes the arrays as `numpy.savez_compressed` would. Equal arrays give equal bytes.
void write_npz(const Draft& file, const std::vector<NpyArray>& arrays);

}  // namespace tablier
