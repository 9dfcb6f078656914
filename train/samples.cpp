#include "train/samples.hpp"

#include <algorithm>

#include "engine/support/error.hpp"

namespace tablier {
namespace {

/// A record starts with this. Its targets, policy, features, number of features for each move, and
/// the moves' features follow.
struct RecordHead {
  std::uint16_t outputs;
  std::uint16_t features;
  std::uint16_t moves;
  std::uint16_t move_features;
  std::int32_t played;
  float advantage;
};

template <class Number>
void append_numbers(std::string& bytes, const std::vector<Number>& from, std::int64_t first,
                    std::size_t count) {
  bytes += bytes_of(std::span(from).subspan(first, count));
}

template <class Number>
void take_numbers(std::string_view& bytes, std::size_t count, std::vector<Number>& into) {
  if (count == 0) return;
  into.resize(into.size() + count);
  char* place = reinterpret_cast<char*>(&into[into.size() - count]);
  bytes.remove_prefix(bytes.copy(place, count * sizeof(Number)));
}

}  // namespace

std::size_t record_length(std::string_view records) {
  RecordHead head{};
  records.copy(reinterpret_cast<char*>(&head), sizeof head);
  const std::size_t length = sizeof head + (sizeof(float) * (head.outputs + head.moves)) +
                             (sizeof(std::int16_t) * (head.features + head.move_features)) +
                             head.moves;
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
  while (!records.empty()) {
    record_length(records);
    RecordHead head{};
    records.remove_prefix(records.copy(reinterpret_cast<char*>(&head), sizeof head));
    take_numbers(records, head.outputs, targets);
    take_numbers(records, head.moves, policy);
    take_numbers(records, head.features, features);
    for (const unsigned char size : records.substr(0, head.moves)) {
      move_feature_offsets.push_back(move_feature_offsets.back() + size);
    }
    records.remove_prefix(head.moves);
    take_numbers(records, head.move_features, move_features);
    if (move_feature_offsets.back() != std::ssize(move_features) || head.played < 0 ||
        head.played >= std::max<int>(head.moves, 1)) {
      refuse("a sample's moves are damaged");
    }
    close_sample(head.played, head.advantage);
  }
}

std::string Samples::records() const {
  std::string bytes;
  for (std::int64_t i = 0; i < size(); ++i) {
    const std::int64_t first = move_offsets[i];
    const std::int64_t end = move_offsets[i + 1];
    const RecordHead head{
        .outputs = static_cast<std::uint16_t>(std::ssize(targets) / size()),
        .features = static_cast<std::uint16_t>(feature_offsets[i + 1] - feature_offsets[i]),
        .moves = static_cast<std::uint16_t>(end - first),
        .move_features =
            static_cast<std::uint16_t>(move_feature_offsets[end] - move_feature_offsets[first]),
        .played = static_cast<std::int32_t>(played[i]),
        .advantage = advantages[i]};
    bytes += bytes_of(std::span(&head, 1));
    append_numbers(bytes, targets, i * head.outputs, head.outputs);
    append_numbers(bytes, policy, first, head.moves);
    append_numbers(bytes, features, feature_offsets[i], head.features);
    for (std::int64_t move = first; move < end; ++move) {
      bytes += static_cast<char>(move_feature_offsets[move + 1] - move_feature_offsets[move]);
    }
    append_numbers(bytes, move_features, move_feature_offsets[first], head.move_features);
  }
  return bytes;
}

void Samples::check(const NetworkShape& shape) const {
  const auto below = [](const std::vector<std::int16_t>& indices, int bound) {
    std::uint16_t largest = 0;
    for (const std::uint16_t index : indices) largest = std::max(largest, index);
    return largest < bound;
  };
  if (std::ssize(targets) != size() * shape.outputs() || !below(features, shape.features.inputs) ||
      !below(move_features, shape.features.move_inputs)) {
    refuse("the samples do not fit the feature set {}", shape.features.name);
  }
}

}  // namespace tablier
