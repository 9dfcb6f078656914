#include "agents/serve/serve.hpp"

#include "agents/outside/replies.hpp"
#include "agents/serve/session.hpp"
#include "engine/support/error.hpp"
#include "engine/support/table.hpp"

namespace tablier {

void serve_engine(const EngineOffer& offer) {
  EngineSession session(offer);
  std::optional<std::string> line = offer.read();
  while (line && first_word(*line).empty()) line = offer.read();
  const bool hub = line && first_word(*line) == "hub";
  if (hub && offer.game->info().entry.name != "dames") {
    refuse("Hub is a protocol for dames; for {}, begin with ugi", offer.game->info().spec);
  }
  const std::unique_ptr<EngineFront> front = hub ? hub_front(session) : ugi_front(session);
  for (; line && first_word(*line) != "quit"; line = offer.read()) {
    try {
      if (first_word(*line) == "stop") {
        session.stop();
      } else if (!first_word(*line).empty()) {
        front->obey(*line);
      }
    } catch (const InputError& error) {
      front->complain(printable(error.what()));
    }
  }
  // A script that is piped in gets the whole of its last search.
  if (line) session.stop();
  session.settle();
}

}  // namespace tablier
