#include "train/samples.hpp"

#include <algorithm>
#include <array>

#include "engine/support/error.hpp"

namespace tablier {
namespace {

/// Makes room at the end of a column, and returns its start.
template <class Number>
Number* grow(std::vector<Number>& column, std::size_t count) {
  column.resize(column.size() + count);
  return column.data() + (column.size() - count);
}

template <class Number>
void take_numbers(const char*& from, std::size_t count, Number*& into) {
  if (count == 0) return;
  std::memcpy(into, from, count * sizeof(Number));
  from += count * sizeof(Number);
  into += count;
}

template <class Number>
void put_numbers(const Number* from, std::size_t count, char*& into) {
  if (count == 0) return;
  std::memcpy(into, from, count * sizeof(Number));
  into += count * sizeof(Number);
}

std::size_t record_bytes(std::size_t records, std::size_t outputs, std::size_t features,
                         std::size_t moves, std::size_t move_features) {
  return (records * sizeof(RecordHead)) + (sizeof(float) * (outputs + moves)) +
         (sizeof(std::int16_t) * (features + move_features)) + moves;
}

}  // namespace

std::size_t record_length(std::string_view records) {
  const RecordHead head =
      records.size() >= sizeof(RecordHead) ? record_head(records) : RecordHead{};
  const std::size_t length =
      record_bytes(1, head.outputs, head.features, head.moves, head.move_features);
  if (length > records.size()) refuse("a sample is cut short");
  return length;
}

void Samples::clear() {
  features.clear();
  targets.clear();
  move_features.clear();
  policy.clear();
  played.clear();
  advantages.clear();
  for (auto* offsets : {&feature_offsets, &move_offsets, &move_feature_offsets}) offsets->resize(1);
}

void Samples::close_sample(int played_move, float advantage) {
  feature_offsets.push_back(std::ssize(features));
  move_offsets.push_back(std::ssize(policy));
  played.push_back(played_move);
  advantages.push_back(advantage);
}

void Samples::add_records(std::string_view records) {
  std::vector<std::string_view> each;
  while (!records.empty()) {
    records.remove_prefix(each.emplace_back(records.substr(0, record_length(records))).size());
  }
  add_each(each);
}

void Samples::add_each(std::span<const std::string_view> records) {
  std::array<std::size_t, 4> counts{};
  for (const std::string_view record : records) {
    const RecordHead head = record_head(record);
    counts = {counts[0] + head.outputs, counts[1] + head.moves, counts[2] + head.features,
              counts[3] + head.move_features};
  }
  float* next_target = grow(targets, counts[0]);
  float* next_policy = grow(policy, counts[1]);
  std::int16_t* next_feature = grow(features, counts[2]);
  std::int16_t* next_move_feature = grow(move_features, counts[3]);
  std::int64_t move_end = move_feature_offsets.back();
  std::int64_t* next_move_end = grow(move_feature_offsets, counts[1]);
  for (const std::string_view record : records) {
    const RecordHead head = record_head(record);
    const char* bytes = record.data() + sizeof head;
    take_numbers(bytes, head.outputs, next_target);
    take_numbers(bytes, head.moves, next_policy);
    take_numbers(bytes, head.features, next_feature);
    for (int move = 0; move < head.moves; ++move) {
      *next_move_end++ = move_end += static_cast<unsigned char>(*bytes++);
    }
    take_numbers(bytes, head.move_features, next_move_feature);
    if (move_end != next_move_feature - move_features.data() || head.played < 0 ||
        head.played >= std::max<int>(head.moves, 1)) {
      refuse("a sample's moves are damaged");
    }
    feature_offsets.push_back(next_feature - features.data());
    move_offsets.push_back(next_policy - policy.data());
    played.push_back(head.played);
    advantages.push_back(head.advantage);
  }
}

std::string Samples::records() const {
  const std::int64_t outputs = size() > 0 ? std::ssize(targets) / size() : 0;
  const std::int64_t moves = move_offsets.back();
  std::string bytes(record_bytes(size(), size() * outputs, feature_offsets.back(), moves,
                                 move_feature_offsets[moves]),
                    '\0');
  char* out = bytes.data();
  for (std::int64_t i = 0; i < size(); ++i) {
    const std::int64_t first = move_offsets[i];
    const std::int64_t end = move_offsets[i + 1];
    const RecordHead head{
        .outputs = static_cast<std::uint16_t>(outputs),
        .features = static_cast<std::uint16_t>(feature_offsets[i + 1] - feature_offsets[i]),
        .moves = static_cast<std::uint16_t>(end - first),
        .move_features =
            static_cast<std::uint16_t>(move_feature_offsets[end] - move_feature_offsets[first]),
        .played = static_cast<std::int32_t>(played[i]),
        .advantage = advantages[i]};
    put_numbers(&head, 1, out);
    put_numbers(targets.data() + (i * outputs), outputs, out);
    put_numbers(policy.data() + first, head.moves, out);
    put_numbers(features.data() + feature_offsets[i], head.features, out);
    for (std::int64_t move = first; move < end; ++move) {
      *out++ = static_cast<char>(move_feature_offsets[move + 1] - move_feature_offsets[move]);
    }
    put_numbers(move_features.data() + move_feature_offsets[first], head.move_features, out);
  }
  return bytes;
}

void Samples::check(const NetworkShape& shape) const {
  const auto below = [](const std::vector<std::int16_t>& indices, int bound) {
    // In blocks of a fixed size, which the compiler turns into vector instructions.
    std::array<std::uint16_t, 32> largest{};
    std::size_t done = 0;
    for (; done + largest.size() <= indices.size(); done += largest.size()) {
      for (std::size_t i = 0; i < largest.size(); ++i) {
        largest[i] = std::max<std::uint16_t>(largest[i], indices[done + i]);
      }
    }
    for (; done < indices.size(); ++done) {
      largest[0] = std::max<std::uint16_t>(largest[0], indices[done]);
    }
    return std::ranges::max(largest) < bound;
  };
  if (std::ssize(targets) != size() * shape.outputs() || !below(features, shape.features.inputs) ||
      !below(move_features, shape.features.move_inputs)) {
    refuse("the samples do not fit the feature set {}", shape.features.name);
  }
}

}  // namespace tablier
