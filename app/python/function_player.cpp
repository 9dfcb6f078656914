#include "app/python/function_player.hpp"

#include <utility>

#include "app/python/state.hpp"

namespace tablier::python {
namespace {

class FunctionAgent final : public Agent {
 public:
  FunctionAgent(GamePtr game, std::string name, py::handle function)
      : game_(std::move(game)), name_(std::move(name)), function_(function) {}

  void reset(std::uint64_t /*seed*/) override {}

  Move choose(const Turn& turn) override {
    StateHandle state{game_, {*game_, turn.start}};
    for (const Move move : turn.moves) state.playthrough.play(move);
    if (game_->secrets() != nullptr) state.viewer = turn.seat();
    const py::gil_scoped_acquire held;
    // The function gets a copy, in which it may look ahead.
    const py::object answer = function_(StateHandle(state));
    if (!py::isinstance<py::str>(answer) && PyIndex_Check(answer.ptr()) == 0) {
      throw WrongType(fmt::format("{} must return a move or its text, not {}", name_,
                                  std::string(py::repr(answer))));
    }
    return at_place(name_, [&] { return state.read_move(answer); });
  }

 private:
  GamePtr game_;
  std::string name_;
  py::handle function_;
};

}  // namespace

Player function_player(const GamePtr& game, const std::string& name, py::handle function) {
  return {.name = name, .spec = "python", .make = [=] {
            return std::make_unique<FunctionAgent>(game, name, function);
          }};
}

}  // namespace tablier::python
