#include "arena/export/writer.hpp"

#include "engine/records/json_lines.hpp"
#include "engine/records/mat.hpp"
#include "engine/records/pdn.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// For a format in which each game stands alone.
template <std::string (*Text)(const GameRecord&)>
class EachGameWriter final : public RecordWriter {
  std::string add(const GameRecord& record) override { return Text(record); }
};

class MatWriter final : public RecordWriter {
  std::string add(const GameRecord& record) override {
    records_.push_back(record);
    return "";
  }
  std::string finish() override { return mat_text(records_); }

  std::vector<GameRecord> records_;
};

template <class Writer>
std::unique_ptr<RecordWriter> make_writer() {
  return std::make_unique<Writer>();
}

constexpr std::array<ExportFormat, 5> kExportFormats{{
    {.name = "jsonl", .has_moves = true, .writer = make_writer<EachGameWriter<json_line>>},
    {.name = "pdn", .has_moves = true, .writer = make_writer<EachGameWriter<pdn_text>>},
    {.name = "mat", .has_moves = true, .writer = make_writer<MatWriter>},
    {.name = "csv", .has_moves = false, .writer = csv_results_writer},
    {.name = "pgn", .has_moves = false, .writer = pgn_results_writer},
}};

}  // namespace

const ExportFormat& find_export_format(std::string_view name) {
  std::vector<std::string> known;
  for (const ExportFormat& format : kExportFormats) {
    if (format.name == fold(name)) return format;
    known.emplace_back(format.name);
  }
  refuse_unknown("format", name, known);
}

}  // namespace tablier
