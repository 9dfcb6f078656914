#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agents/network/network.hpp"

namespace tablier {

/// Training samples in columns, ragged ones with their offsets, as PyTorch's `embedding_bag` takes
/// them. A sample holds features and not a state, so that it stays valid as long as its feature
/// set. Between processes and in the replay buffer each travels as a record of bytes.
struct Samples {
  std::vector<std::int16_t> features;
  std::vector<std::int64_t> feature_offsets{0};  ///< One more than there are samples.
  std::vector<float> targets;                    ///< For each of the network's outputs.

  std::vector<std::int64_t> move_offsets{0};  ///< A sample without moves teaches no policy.
  std::vector<std::int16_t> move_features;
  std::vector<std::int64_t> move_feature_offsets{0};  ///< One more than there are moves.
  /// For each move: what the policy should be or, when learning from returns, what it was.
  std::vector<float> policy;

  std::vector<std::int64_t> played;  ///< Which of the sample's moves.
  std::vector<float> advantages;     ///< How much better than expected that went.

  std::int64_t size() const { return std::ssize(played); }
  void clear();

  /// Adds the sample whose features, targets and moves have been pushed since the last.
  void close_sample(int played_move, float advantage);

  void add_records(std::string_view records);
  /// The same from one view for each record, which `record_length` has passed.
  void add_each(std::span<const std::string_view> records);
  std::string records() const;

  /// Refuses samples that a network of this shape can't read.
  void check(const NetworkShape& shape) const;
};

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

/// Of a record that `record_length` has passed.
inline RecordHead record_head(std::string_view record) {
  RecordHead head{};
  std::memcpy(&head, record.data(), sizeof head);
  return head;
}

/// The length of the first record. Refuses one that is cut short.
std::size_t record_length(std::string_view records);

}  // namespace tablier
