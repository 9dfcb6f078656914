// The checks of what a game tells: its events, its reasons, its objections and its last pictures.

#include "engine/story/story.hpp"

#include <algorithm>
#include <map>

#include "engine/conformance/checks.hpp"

namespace tablier::conformance {
namespace {

bool is_sentence(const Message& message) {
  const std::string text = message.text();
  return !text.empty() && std::string_view(".!?").find(text.back()) != std::string_view::npos;
}

/// All that a picture shows, as text.
std::string picture_digest(const paint::Picture& picture) {
  std::string text = picture.text;
  for (const std::string& note : picture.notes) text += note + "|";
  for (const paint::Shape& shape : picture.shapes) text += shape.path + shape.style;
  for (const paint::Label& label : picture.labels) text += label.text + "|";
  for (const paint::Spot& spot : picture.spots) text += fmt::format("{} {}|", spot.id, spot.name);
  for (const paint::Piece& piece : picture.pieces) {
    text += fmt::format("{} {} {} {} {} {} {}|", piece.form, piece.seat, piece.face, piece.count,
                        piece.spent, piece.at.x, piece.at.y);
  }
  return text;
}

/// A step from a whole state.
struct Branch {
  State state;
  Move move;
};

void require_told_alike(const Story& story, const Branch& one, const Branch& other, Seat seat) {
  const auto heard = [&](const Branch& branch) {
    std::string text;
    for (const StoryEvent& event : story.events(branch.state, branch.move, seat)) {
      text += fmt::format("[{}] {} ", event.seat, event.message.text());
    }
    return text;
  };
  if (heard(one) != heard(other)) {
    fail("an event must not tell seat {} what it can't see, as in {}", seat, heard(one));
  }
  const auto shown = [&](const Branch& branch) {
    const auto picture = story.closing(branch.state, branch.move, seat, false);
    return picture ? picture_digest(*picture) : "";
  };
  require(shown(one) == shown(other), "a closing picture must not show a seat what it can't see");
}

}  // namespace

void check_reasons(const Visit& visit) {
  const Game& game = visit.game;
  const Story story(game);
  require(
      is_sentence(story.reason(visit.state, game.result(visit.state), name_of(visit.state.ending))),
      "each ending must have a reason, in whole sentences");
  if (visit.earlier.empty()) return;
  const State& unfinished = visit.earlier[visit.rng.below(static_cast<int>(visit.earlier.size()))];
  const Result given_up =
      game.conceded(unfinished, game.mover(unfinished), Concession::Resignation);
  require(is_sentence(story.reason(unfinished, given_up, "resignation")),
          "a resignation must have a reason, in whole sentences");
}

void check_events(const Visit& visit) {
  const auto& [game, state, earlier, rng] = visit;
  const Move move = random_step(game, state, rng);
  const std::vector<StoryEvent> events = Story(game).events(state, move, rng.below(game.seats()));
  require(!events.empty() || game.secrets() == nullptr || state.actor() == kChance,
          "in a game with secrets, every move must be told");
  for (const StoryEvent& event : events) {
    require(event.seat >= -1 && event.seat < game.seats(), "an event must be about a seat, or -1");
    require(is_sentence(event.message), "an event must be whole sentences");
  }
}

void check_objections(const Visit& visit) {
  const State view = visit.game.view(visit.state, visit.state.actor());
  for (const Objection& objection : Story(visit.game).objections(view)) {
    require(is_sentence(objection.message), "an objection must be whole sentences");
  }
}

/// Steps from the true state and from determinizations are sorted by all that the seat sees of
/// them: its view before, their token and its view after. Those that look alike must be told alike.
void check_discretion(const Visit& visit) {
  constexpr int kBranches = 8;
  const Game& game = visit.game;
  if (game.secrets() == nullptr) return;
  const Story story(game);
  const Seat other =
      (game.mover(visit.state) + 1 + visit.rng.below(game.seats() - 1)) % game.seats();
  for (const Seat seat : {game.mover(visit.state), other}) {
    const State view = game.view(visit.state, seat);
    const Move played = random_step(game, visit.state, visit.rng);
    std::map<std::string, Branch> alike;
    for (int i = 0; i < kBranches; ++i) {
      const State world = i < 2 ? visit.state : game.secrets()->sample_world(view, visit.rng);
      if (i >= 2 && !same_position(game, game.view(world, seat), view)) continue;
      const bool repeats = i != 1 && std::ranges::count(sorted_moves(game, world), played) > 0;
      const Branch branch{world, repeats ? played : random_step(game, world, visit.rng)};
      const std::string seen = game.secrets()->seen_text(world, branch.move, seat) + " " +
                               game.position_text(game.view(game.after(world, branch.move), seat));
      const auto [first, is_new] = alike.try_emplace(seen, branch);
      if (!is_new) require_told_alike(story, first->second, branch, seat);
    }
  }
}

}  // namespace tablier::conformance
