#pragma once

#include <string>
#include <vector>

#include "arena/ratings/result_table.hpp"

namespace tablier {

class ResultSource;

/// Adds the games of PGN, PDN, JSON Lines or CSV. The source's extension tells which, or else the
/// text itself.
void read_text_results(std::string_view text, ResultSource& source);

/// The games of stores and text files, with any warnings logged. `game` is that of the results
/// which don't name theirs.
Results read_result_files(const std::vector<std::string>& paths, const std::string& game = {});

/// The same for text in a given encoding, such as "windows-1252". If that is empty, it is detected.
Results read_result_files(const std::vector<std::string>& paths, const std::string& game,
                          const std::string& encoding);

}  // namespace tablier
