#include "agents/serve/serve.hpp"

#include <cstdio>

#include "agents/outside/child.hpp"
#include "agents/outside/replies.hpp"
#include "agents/serve/session.hpp"
#include "engine/support/error.hpp"
#include "engine/support/table.hpp"

namespace tablier {

std::optional<std::string> read_host_line() {
  if (std::ferror(stdout) != 0) return std::nullopt;  // the host no longer listens
  std::string line;
  int byte = std::getchar();
  if (byte == EOF) return std::nullopt;
  for (; byte != EOF && byte != '\n'; byte = std::getchar()) {
    if (line.size() == 16 * Child::kLongestLine) refuse("a line of input is longer than 16 MB");
    line += static_cast<char>(byte);
  }
  if (line.starts_with("\ufeff")) line.erase(0, 3);
  return line;
}

void write_at_once(std::string_view line) {
  const std::string text = fmt::format("{}\n", line);
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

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
