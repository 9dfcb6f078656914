#include "agents/proofs/files.hpp"

#include <algorithm>
#include <cstring>

#include "agents/tables/store.hpp"
#include "agents/tensors/safetensors.hpp"
#include "engine/support/text.hpp"
#include "os/memory.hpp"

namespace tablier {
namespace {

constexpr int kStrategyVersion = 1;

TensorFile file_of(const std::string& format, Metadata metadata) {
  metadata["format"] = format;
  metadata["format_version"] = std::to_string(kStrategyVersion);
  return {.metadata = std::move(metadata), .tensors = {}};
}

TensorFile parsed_as(std::string_view format, std::string_view bytes) {
  TensorFile file = parse_safetensors(bytes);
  file.check_format(format, kStrategyVersion);
  return file;
}

template <class Item>
std::vector<Item> items_in(const TensorFile& file, const std::string& name) {
  const std::string_view bytes = file.tensor(name).bytes;
  std::vector<Item> items(bytes.size() / sizeof(Item));
  bytes.copy(reinterpret_cast<char*>(items.data()), items.size() * sizeof(Item));
  return items;
}

void add_strategy(const std::string& prefix, const Strategy& strategy, TensorFile& file) {
  file.tensors[prefix + "keys"] = byte_tensor(bytes_of<std::uint64_t>(strategy.keys));
  file.tensors[prefix + "choices"] = byte_tensor(bytes_of<std::uint16_t>(strategy.choices));
}

Strategy strategy_in(const TensorFile& file, const std::string& prefix) {
  Strategy strategy{items_in<std::uint64_t>(file, prefix + "keys"),
                    items_in<std::uint16_t>(file, prefix + "choices")};
  if (strategy.keys.size() != strategy.choices.size() || !std::ranges::is_sorted(strategy.keys)) {
    refuse("its keys are out of order, or not as many as its choices");
  }
  return strategy;
}

}  // namespace

void write_proof(const std::string& path, const Proof& proof) {
  const std::string result =
      proof.claims[0].wins ? fmt::format("{}", proof.claims[0].seat) : "draw";
  TensorFile file = file_of("tablier-proof", {{"game", proof.game},
                                              {"position", proof.position},
                                              {"table", proof.table},
                                              {"winner", result}});
  for (const Claim& claim : proof.claims)
    add_strategy(fmt::format("{}.", claim.seat), claim.strategy, file);
  write_safetensors(path, file);
}

Proof parse_proof(std::string_view bytes) {
  const TensorFile file = parsed_as("tablier-proof", bytes);
  Proof proof{file.text("game"), file.text("position"), file.text("table")};
  const std::string& winner = file.text("winner");
  for (const Seat seat : {0, 1}) {
    if (winner != "draw" && winner != std::to_string(seat)) continue;
    proof.claims.push_back({seat, winner != "draw", strategy_in(file, fmt::format("{}.", seat))});
  }
  if (proof.claims.empty()) refuse("its winner is {}, and not 0, 1 or draw", quote(winner));
  return proof;
}

Proof read_proof(const std::string& path) {
  const auto file = map_table(path);
  return at_place(path, [&] { return parse_proof(file->bytes()); });
}

void write_book(const std::string& path, const Book& book) {
  TensorFile file = file_of("tablier-book", {{"game", book.game}, {"made_by", book.made_by}});
  add_strategy("", book.strategy, file);
  write_safetensors(path, file);
}

Book parse_book_file(std::string_view bytes) {
  const TensorFile file = parsed_as("tablier-book", bytes);
  return {file.text("game"), strategy_in(file, ""), file.text("made_by")};
}

Book read_book(const std::string& path) {
  const auto file = map_table(path);
  return at_place(path, [&] { return parse_book_file(file->bytes()); });
}

void save_ledger(const std::string& path, const proof::Ledger& ledger, const std::string& subject) {
  TensorFile file = file_of("tablier-ledger", {{"subject", subject}});
  std::vector<proof::Ledger::Entry> entries;
  std::ranges::copy_if(ledger.slots(), std::back_inserter(entries),
                       [](const auto& entry) { return entry.key != 0; });
  file.tensors["entries"] = byte_tensor(bytes_of<proof::Ledger::Entry>(entries));
  write_safetensors(path, file);
}

void load_ledger(const std::string& path, proof::Ledger& ledger, const std::string& subject) {
  const auto mapped = map_table(path);
  at_place(path, [&] {
    const TensorFile file = parsed_as("tablier-ledger", mapped->bytes());
    if (file.text("subject") != subject) {
      refuse("it is the progress on {}, not {}; remove it, or give --out another",
             file.text("subject"), subject);
    }
    proof::Ledger::Entry entry{};
    for (std::string_view rest = file.tensor("entries").bytes; rest.size() >= sizeof entry;
         rest.remove_prefix(sizeof entry)) {
      std::memcpy(&entry, rest.data(), sizeof entry);
      ledger.add(entry.key) = entry;
    }
  });
}

}  // namespace tablier
