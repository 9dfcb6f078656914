#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "engine/record.hpp"

namespace tablier {

/// Turns records into the text of one file.
class RecordWriter {
 public:
  virtual ~RecordWriter() = default;
  /// The text that can be written now, if any. Refuses a game that the format can't hold.
  virtual std::string add(const GameRecord& record) = 0;
  /// The rest of the text.
  virtual std::string finish() { return ""; }
};

/// A format that games can be exported in.
struct ExportFormat {
  std::string_view name;  ///< Its extension too.
  bool has_moves;
  std::unique_ptr<RecordWriter> (*writer)();
};

/// Refuses an unknown name, suggesting the nearest.
const ExportFormat& find_export_format(std::string_view name);

/// Results as CSV, with the columns that `rate` reads.
std::unique_ptr<RecordWriter> csv_results_writer();

/// Results as PGN without moves, for Ordo and its like.
std::unique_ptr<RecordWriter> pgn_results_writer();

}  // namespace tablier
