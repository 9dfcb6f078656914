#include <filesystem>

#include "app/cli/command.hpp"
#include "app/web/server.hpp"
#include "app/web/site.hpp"
#include "engine/support/files.hpp"
#include "engine/support/log.hpp"
#include "os/files.hpp"

namespace tablier {
namespace {

/// The file in the user's data folder; empty if there can be none.
std::string own_history() {
  const std::string folder = user_folder("XDG_DATA_HOME", ".local/share");
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error && os::may_write(folder)) return folder + "/history.db";
  log::warn(
      "there is no data folder to write in, so games end with the server; give --history FILE");
  return "";
}

class ServeCommand final : public Command {
  Help help() const override {
    return {"serve", "Play, watch and analyse in the browser", "tablier serve --db results.db"};
  }

  std::vector<Argument> arguments() override {
    return {{.name = "--port", .target = &port_, .help = "0 for any free one", .range = {0, 65535}},
            {.name = "--agent", .target = &options_.agents, .help = "one more opponent to offer"},
            {.name = "--analyst", .target = &options_.analyst, .help = "gives hints and reviews"},
            {.name = "--db", .target = &options_.db, .help = "a results store to show"},
            {.name = "--run", .target = &options_.run, .help = "a training run to follow and play"},
            {.name = "--anchor",
             .target = &options_.anchors,
             .help = "NAME=ELO, for the store's ratings"},
            {.name = "--history",
             .target = &options_.history,
             .help = "the file that keeps your games"}};
  }

  int run(const Context& context) override {
    options_.seed = context.given_seed;
    if (options_.history.empty()) options_.history = own_history();
    web::Site site(options_);
    const auto announce = [&context](int port) {
      const std::string address = fmt::format("http://127.0.0.1:{}/", port);
      if (context.json) {
        fmt::print("{{\"address\":\"{}\",\"port\":{}}}\n", address, port);
      } else {
        fmt::print("Tablier is at {} (Ctrl-C stops it)\n", address);
      }
      std::fflush(stdout);
    };
    web::serve(port_, announce,
               [&site](const web::Request& request) { return site.answer(request); });
    return 0;
  }

  int port_ = 8017;
  web::SiteOptions options_;
};

}  // namespace

std::unique_ptr<Command> serve_command() { return std::make_unique<ServeCommand>(); }

}  // namespace tablier
