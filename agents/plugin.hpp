#pragma once

#include <string>

#include "agents/catalogue.hpp"
#include "engine/catalogue.hpp"

// A plug-in is a shared library that registers games and agents. It links its own copy of Tablier's
// libraries and takes no symbol from its host, so any program can load it, and none has to export
// anything. The two copies exchange C++ objects, and so must come from the same build.

namespace tablier {

/// Loads a plug-in, which runs its code. Loading a file again does nothing. Refuses a plug-in from
/// another build, and one whose names are taken; nothing of it is then registered.
void load_plugin(const std::string& path);

/// The release, a digest of the libraries' sources, the compiler and the processor.
const char* build_name();

struct PluginHost;

/// For `TABLIER_PLUGIN`: takes over the host's lists of games and agents, then calls `add`.
void join_host(const PluginHost& host, void (*add)());

}  // namespace tablier

/// Starts the one function of a plug-in that its host calls:
///
///     TABLIER_PLUGIN() { tablier::register_game(my_game()); }
///
/// `tablier_plugin_build` keeps its name and type in every release, so that any can name any other.
#define TABLIER_PLUGIN()                                                         \
  static void tablier_plugin_add();                                              \
  extern "C" [[gnu::visibility("default")]] const char* tablier_plugin_build() { \
    return tablier::build_name();                                                \
  }                                                                              \
  extern "C" [[gnu::visibility("default")]] void tablier_plugin_join(            \
      const tablier::PluginHost& host) {                                         \
    tablier::join_host(host, tablier_plugin_add);                                \
  }                                                                              \
  static void tablier_plugin_add()
