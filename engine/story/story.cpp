#include "engine/story/story.hpp"

#include <algorithm>
#include <set>

#include "engine/story/narrator.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

constexpr std::string_view kResignation = "resignation";
constexpr std::string_view kForfeit = "forfeit";

/// A record's own words, fit to end a sentence of ours.
std::string without_stop(std::string_view text) {
  text = trim(text);
  return std::string(text.substr(0, text.find_last_not_of('.') + 1));
}

bool names_an_ending(std::string_view text) {
  constexpr std::array kEndings{Ending::None, Ending::Rules, Ending::DrawRule, Ending::Repetition,
                                Ending::Cap};
  return std::ranges::any_of(kEndings, [&](Ending ending) { return text == name_of(ending); });
}

}  // namespace

Story::Story(const Game& game) : game_(&game) {
  const auto make = game.info().entry.narrator;
  narrator_ = make != nullptr ? make(game) : std::make_unique<Narrator>(game);
}

std::string Story::side(Seat seat) const { return narrator_->name(seat); }

std::vector<StoryEvent> Story::events(const State& before, Move move,
                                      std::optional<Seat> viewer) const {
  Scene scene{.narrator = *narrator_,
              .before = before,
              .move = move,
              .after = game_->after(before, move),
              .mover = game_->mover(before),
              .viewer = viewer};
  narrator_->tell(scene);
  return std::move(scene.events);
}

Message Story::reason(const State& last, const Result& result, std::string_view ending) const {
  ending = trim(ending);
  if (!ending.empty() && !names_an_ending(ending)) return concession(last, result, ending);
  switch (last.ending) {
    case Ending::None: break;
    case Ending::Rules: return narrator_->decision(last, result);
    case Ending::DrawRule: return narrator_->draw_rule(last);
    case Ending::Repetition: return Message("The same position stood for the third time.");
    case Ending::Cap:
      return {"The game reached its limit of {moves, plural, one {# move} other {# moves}}.",
              {{"moves", game_->info().max_plies}}};
  }
  return Message("The game was stopped here, and its record does not say why.")
      .then(narrator_->points(last, result));
}

Message Story::concession(const State& last, const Result& result, std::string_view ending) const {
  const int seats = game_->seats();
  const int worst = *std::max_element(result.place.begin(), result.place.begin() + seats);
  const Message::Argument losers{"sides", narrator_->placed(result, worst)};
  const std::string_view kind = ending.substr(0, ending.find(':'));
  const std::string cause = without_stop(ending.substr(std::min(kind.size() + 1, ending.size())));
  Message message("The game was stopped here: {cause}.", {{"cause", without_stop(ending)}});
  if (!is_draw(result, seats) && kind == kResignation) message = {"{sides} resigned.", {losers}};
  if (is_draw(result, seats) && kind == "agreement")
    message = Message("The players agreed to a draw.");
  if (!is_draw(result, seats) && kind == kForfeit) {
    message = {cause.empty() ? "{sides} forfeited." : "{sides} forfeited: {cause}.",
               {losers, {"cause", cause}}};
  }
  return message.then(narrator_->points(last, result));
}

std::vector<Objection> Story::objections(const State& view) const {
  std::vector<Objection> objections;
  const Seat seat = view.actor();
  if (seat < 0) return objections;
  std::set<int> starts;
  for (const paint::Way& way : narrator_->painter().ways(view)) {
    const paint::Part& first = way.parts.front();
    starts.insert(first.from != paint::kNoSpot ? first.from : first.to);
  }
  const paint::Picture picture = narrator_->painter().picture(view, seat, {});
  for (const paint::Spot& spot : picture.spots) {
    if (starts.contains(spot.id)) continue;
    const bool own =
        spot.in_hand || std::ranges::any_of(picture.pieces, [&](const paint::Piece& piece) {
          return piece.spot == spot.id && piece.seat == seat;
        });
    Message message = narrator_->objection(view, {.id = spot.id, .own = own});
    if (!message.empty()) objections.push_back({spot.id, std::move(message)});
  }
  return objections;
}

std::optional<paint::Picture> Story::closing(const State& before, Move move, Seat viewer,
                                             bool sees_all) const {
  std::optional<paint::Picture> picture = narrator_->closing(before, move, viewer, sees_all);
  if (picture) picture->prompt.clear();
  return picture;
}

}  // namespace tablier
