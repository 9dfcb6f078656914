#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "arena/analysis/review.hpp"
#include "engine/record.hpp"

namespace tablier {

/// A mistake, in words that need no game to be read.
struct Mistake {
  MoveVerdict verdict;
  std::size_t step = 0;  ///< How many moves and outcomes came before it.
  int number = 1;        ///< The move's, which goes up whenever the turn comes round.
  std::string dice{};
  std::string played{};
  std::string better{};
  std::string position{};
  std::string board{};
  int game = 0;  ///< In a match of backgammon, from 1. Each game numbers its own moves.
};

struct ReviewedGame {
  GameRecord record;
  std::vector<std::string> names{};  ///< Each seat's player, or else its side.
  Review review{};
  std::vector<Mistake> mistakes{};
  bool match = false;
};

struct FileReviewOptions {
  std::string agent = "best";
  Limits limits{};  ///< If it has none: the top level's, or in backgammon a depth of 3.
  const std::atomic<bool>* stop = nullptr;
};

std::vector<ReviewedGame> review_records(const std::vector<GameRecord>& records,
                                         const FileReviewOptions& options,
                                         const WorkerPool& workers);

/// The record, with a comment on each mistake and a tag for each error rate.
GameRecord annotated(const ReviewedGame& game);

std::string reviews_json(const std::vector<ReviewedGame>& games);
std::string reviews_text(const std::vector<ReviewedGame>& games);
/// A page that stands alone, with the board at each mistake.
std::string reviews_html(const std::vector<ReviewedGame>& games);

}  // namespace tablier
