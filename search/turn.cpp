#include "search/turn.hpp"

namespace tablier {

Turn::Turn(const Playthrough& playthrough)
    : view(playthrough.game().view(playthrough.state(), playthrough.state().actor())),
      history(&playthrough.history()),
      start(playthrough.game().secrets() != nullptr ? view : playthrough.start()) {
  if (playthrough.game().secrets() == nullptr) moves = playthrough.moves();
}

}  // namespace tablier
