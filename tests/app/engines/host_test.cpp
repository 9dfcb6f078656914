#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>

#include "agents/catalogue.hpp"
#include "agents/outside/transcript.hpp"
#include "arena/play/match.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

std::string mock_engine(const std::string& kind, const std::string& protocol,
                        const std::string& action, const std::string& keys = "") {
  return fmt::format("{}:cmd={},arg={},arg={}{}", kind,
                     Spec::escape(source_path("tests/app/engines/mock_engine.sh")), protocol,
                     Spec::escape(action), keys);
}

std::string mock_bot(const std::string& action, const std::string& keys = "") {
  return mock_engine("ugi", "ugi", action, keys);
}

std::string served(const std::string& kind, const std::string& game, const std::string& agent) {
  return fmt::format("{}:cmd={},arg=engine,arg={},arg=--agent,arg={},margin=60", kind,
                     Spec::escape(program_path("tablier")), game, agent);
}

std::vector<PlayedGame> against_random(const std::string& game_spec, const std::string& agent,
                                       MatchOptions options = {.games = 2}) {
  const GamePtr game = load_game(game_spec);
  options.keep_moves = true;
  return play_match(game, load_players(game, {agent, "random"}), options, WorkerPool(1)).games;
}

/// One move of an agent: its text, and what was sent to the engine, a line each.
struct Asked {
  Asked(const std::string& game_spec, const std::string& spec, const std::string& position,
        const std::string& moves = "", const std::optional<Clock>& clock = {}) {
    const Scratch scratch;
    const Transcript transcript(scratch.path("log"));
    const GamePtr game = load_game(game_spec);
    Playthrough play(*game, game->parse_position(position));
    play.play_all(moves);
    Turn turn(play);
    turn.clock = clock;
    move = game->move_text(play.state(), load_player(game, spec).make()->choose(turn));
    const std::string log = read_file(scratch.path("log"));
    for (const std::string_view line : split(log, '\n')) {
      const std::size_t mark = line.find("] < ");
      if (mark != std::string_view::npos) sent.append(line.substr(mark + 4)) += '\n';
    }
  }

  std::string move;
  std::string sent;
};

TEST_CASE("engines: an agent plays every game over UGI as it does at home") {
  for (const GameEntry& entry : all_games()) {
    const std::string name(entry.name);
    INFO(name);
    // The cap is an option, so the engine must also have taken the host's options.
    const std::string game = name + ":max-plies=60";
    const auto outside = against_random(game, served("ugi", name, "random"));
    const auto home = against_random(game, "random");
    for (const int number : {0, 1}) CHECK(outside.at(number).moves == home.at(number).moves);
  }
}

TEST_CASE("engines: an agent plays whole games over Hub, on a clock") {
  const MatchOptions options{.games = 4, .pace = {.clock = Clock{.remaining = 60, .increment = 1}}};
  for (const PlayedGame& game :
       against_random("dames", served("hub", "dames", "random"), options)) {
    CHECK_MESSAGE(game.forfeited == kNobody, game.ending);
  }
}

TEST_CASE("engines: the example bot plays boards, dice, cards and pucks") {
  const std::string bot =
      "ugi:margin=60,cmd=" + Spec::escape(source_path("examples/random_bot.py"));
  for (const char* name : {"moulin", "backgammon:cube=true", "president", "shuffleboard"}) {
    const PlayedGame game = against_random(name, bot, {.games = 1}).at(0);
    CHECK_MESSAGE(game.forfeited == kNobody, game.ending);
  }
}

TEST_CASE("engines: a fault forfeits one game, under a node limit too, and the next is played") {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"exit 3", "exited with status 3"},
      {"kill -KILL $$", "signal 9"},
      {"yes last words", "floods"},
      {"yes last words | tr -d '\\n'", "floods"},
      {"echo bestmove z9", "illegal move \"z9\""},
      {"echo bestmove", "illegal move"},
      {"printf 'bestmove %s\\nbestmove %s\\n' $first $first", "bestmove twice"}};
  for (const auto& fault : faults) {
    INFO(fault.first);
    const Scratch scratch;
    const std::string action = fmt::format(
        "if [ -e once ]; then echo bestmove $first; else : >once; echo last words; {}; fi",
        fault.first);
    const auto games = against_random(
        "moulin:max-plies=6", mock_bot(action, fmt::format(",nodes=10,margin=0,timeout=600,dir={}",
                                                           Spec::escape(scratch.path("")))));
    CHECK(games.at(0).forfeited == 0);
    CHECK(games.at(0).ending == Mentions{fault.second});
    CHECK(games.at(0).ending == Mentions{"last words"});
    CHECK(games.at(1).forfeited == kNobody);
  }
}

TEST_CASE("engines: a forfeit shows the error output, and is no failure of the match") {
  const Finished run =
      run_tablier({"match", "moulin", mock_bot("echo KeyError >&2; exit 1", ",name=bot"), "random",
                   "--games", "2", "--json"});
  CHECK(run.status == 0);
  CHECK(run.err == Mentions{"KeyError"});
  CHECK(run.out == Mentions{"\"forfeits\":2"});
}

TEST_CASE("engines: an engine may overrun its time by its margin, and no more") {
  const auto slow = [](const char* seconds, const char* margin) {
    const std::string action = fmt::format("sleep {}; echo bestmove $first", seconds);
    return against_random("moulin:max-plies=1",
                          mock_bot(action, std::string(",time=0.01") + margin), {.games = 1})
        .at(0);
  };
  CHECK(slow("0.1", ",margin=600").forfeited == kNobody);
  CHECK(slow("600", ",margin=0.05,timeout=600").ending == Mentions{"no bestmove within 0.06 s"});
}

TEST_CASE(
    "engines: one that talks and never answers forfeits, and is restarted for the next game") {
  const std::string bot =
      mock_bot("while sleep 0.01; do echo info; done", ",time=0.01,margin=0.05,timeout=600");
  for (const PlayedGame& game : against_random("moulin", bot)) {
    CHECK(game.ending == Mentions{"no bestmove within"});
  }
}

TEST_CASE("engines: one that never starts is an error that shows what it printed") {
  const auto error = [](const std::string& spec) {
    const Finished run = run_tablier({"match", "moulin", spec, "random"});
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    return run.err;
  };
  CHECK(error("ugi:cmd=sh,arg=-c,arg=echo $((6*7)) licences") == Mentions{"42 licences"});
  CHECK(error("ugi:cmd=sleep,arg=600,timeout=0.01,margin=0") == Mentions{"no ugiok within 0.01 s"});
  CHECK(error("ugi:cmd=python3 bot.py") == Mentions{"no shell"});
  CHECK(error("ugi") == Mentions{"cmd="});
  CHECK(error("ugi:cmd=cat,tmie=1") == Mentions{"time"});
  CHECK(error("ugi:cmd=tablier,arg=engine,arg=dames") == Mentions{"started for dames"});
}

TEST_CASE("engines: a plain UGI engine is sent only plain UGI") {
  const std::string plain =
      "while read -r c r; do case $c in ugi) echo ugiok;; isready) echo readyok;; go) echo "
      "bestmove d7;; esac; done";
  const Asked asked("moulin", "ugi:cmd=sh,arg=-c,option.Hash Size=8,arg=" + Spec::escape(plain),
                    "start", "a1 d2", Clock{.remaining = 60, .increment = 0.5});
  CHECK(asked.sent ==
        Mentions{"ugi\nsetoption name Hash Size value 8\nisready\nuginewgame\nisready\n"
                 "position startpos moves a1 d2\n"
                 "go p1time 60000 p2time 60000 p1inc 500 p2inc 500\nquit\n"});
}

TEST_CASE("engines: two deals that look alike to a seat give its engine the same lines") {
  const GamePtr game = load_game("president");
  Playthrough play(*game);
  ChanceSampler(1).settle(play);
  Rng rng(1);
  const State other = game->secrets()->sample_world(Turn(play).view, rng);
  REQUIRE(game->position_text(other) != game->position_text(play.state()));
  const auto sent = [&](const State& state) {
    return Asked("president", mock_bot("echo bestmove $first", ",nodes=1"),
                 game->position_text(state))
        .sent;
  };
  CHECK(sent(other) == sent(play.state()));
  CHECK(sent(other) == Mentions{fmt::format("UGI_Seat value {}\n", other.actor())});
}

TEST_CASE("engines: Hub is sent the king moves, and a capture names the squares taken") {
  const auto ask = [](const std::string& answer, const std::string& keys) {
    return Asked("dames", mock_engine("hub", "hub", answer, ",option.book=false" + keys),
                 "B:W23:B22", "22-28", Clock{.remaining = 60, .increment = 1});
  };
  const Asked newer = ask("echo done move=23x32x28 ponder=1-6", "");
  CHECK(newer.move == "23x32");
  CHECK(newer.sent == Mentions{"set-param name=book value=false\ninit\nnew-game\n"});
  CHECK(newer.sent == Mentions{"level time=59.000 inc=1.000\ngo think\n"});
  CHECK(ask("echo move 23x32x28 6-1", ",version=1").sent == Mentions{"level 0 59000 1000\ngo\n"});

  const Asked older("dames", mock_engine("hub", "hub", "echo move 45-40", ",version=1,time=30"),
                    "W:WK50:BK1", "50-45 1-6");
  CHECK(older.sent ==
        Mentions{"pos wB" + std::string(48, 'e') + "W\nmove 50-45\nmove 1-6\ntime 30000\ngo\n"});
}

TEST_CASE("engines: Sanmill is asked again for the man that a mill removes") {
  const std::string action =
      "case $position in *g1) m=xb4;; *) m=g1;; esac; echo info score 5 bestmove $m";
  const Asked asked("moulin", mock_engine("sanmill", "uci", action, ",depth=3"),
                    "W:Wa1,d1:Bb4,d5:H7,7");
  CHECK(asked.move == "g1xb4");
  CHECK(asked.sent ==
        Mentions{"SkillLevel value 3\nposition fen @*******/******@*/****OO** w p p 2 7 2 7 "});
}

TEST_CASE("engines: Sanmill is told to play on after a mill on the hundredth quiet ply") {
  const Asked asked("moulin", mock_engine("sanmill", "uci", "echo bestmove g7", ",depth=3"),
                    "W:Wa1,d1:Bb4,d5:H7,7");
  CHECK(asked.sent == Mentions{"name NMoveRule value 101\n"});
  CHECK(asked.sent == Mentions{"name EndgameNMoveRule value 101\n"});
}

TEST_CASE("engines: engine-check passes a good bot, and names the fault of a bad one") {
  const Finished good = run_tablier({"engine-check", "puluc", served("ugi", "puluc", "random")});
  CHECK(good.status == 0);
  CHECK(good.out == Mentions{"ok       keeps to a clock"});
  const Finished bad =
      run_tablier({"engine-check", "moulin", mock_bot("echo bestmove a1", ",margin=60")});
  CHECK(bad.status == 1);
  CHECK(bad.out == Mentions{"illegal move \"a1\""});
}

TEST_CASE("engines: --log-engines records both sides of the dialogue, and the error output") {
  const Scratch scratch;
  const std::string bot = mock_bot("echo musing >&2; echo bestmove $first", ",nodes=7");
  for (const char* command : {"match", "tournament"}) {
    const std::string log = scratch.path(command);
    CHECK(run_tablier(
              {command, "moulin:max-plies=20", bot, "random", "--games", "2", "--log-engines", log})
              .status == 0);
    for (const char* line : {"] < go nodes 7\n", "] > bestmove ", "] ! musing\n"}) {
      CHECK(read_file(log) == Mentions{line});
    }
  }
}

TEST_CASE("engines: a bot is known by its code wherever that stands among the arguments") {
  const Scratch scratch;
  const std::string spec = mock_bot("exit", ",arg=bot.py,arg=log.txt,dir=" + scratch.path(""));
  const auto known_as = [&](const char* file, const char* text) {
    scratch.write(file, text);
    return load_player(load_game("moulin"), spec).fingerprint;
  };
  const std::string first = known_as("bot.py", "one");
  CHECK(known_as("log.txt", "a line") == first);
  CHECK(known_as("bot.py", "two") != first);
}

TEST_CASE("engines: an option gets a warning from an engine that declares none") {
  const auto warnings = [](const std::string& game, const std::string& spec) {
    return run_tablier({"match", game, spec, "random", "--games", "2"}).err;
  };
  CHECK(warnings("moulin", mock_engine("sanmill", "uci", "exit", ",option.Hash=1")) ==
        Mentions{"declares no option \"Hash\""});
  CHECK(warnings("dames", mock_engine("hub", "hub", "exit", ",version=1,option.book=false")) !=
        Mentions{"declares no option"});
}

TEST_CASE("engines: an option's value that is outside what the engine declares gets a warning") {
  const auto warnings = [](const std::string& kind, const std::string& declared,
                           const std::string& option) {
    const std::string script = fmt::format(
        "printf '%s\\n' '{}' ugiok wait readyok ready; while read -r line; do :; done", declared);
    return run_tablier({"analyse", "dames", "--position", "B:W50:B", "--agent",
                        fmt::format("{}:cmd=sh,arg=-c,arg={},option.{}", kind, Spec::escape(script),
                                    option)})
        .err;
  };
  const std::string spin = "option name X max type spin default 5 min 1 max 50";
  CHECK(warnings("ugi", spin, "X max=500") ==
        Mentions{R"(option "X max" takes a number from 1 up to 50, and may ignore "500")"});
  CHECK(warnings("ugi", spin, "X max=many") == Mentions{"takes a number"});
  CHECK(warnings("ugi", spin, "X max=50") != Mentions{"declares"});
  CHECK(warnings("ugi", "option name X type check default true", "X=1") ==
        Mentions{"one of true, false"});
  const std::string combo = "option name X type combo default Solid var Solid var Very Risky";
  CHECK(warnings("ugi", combo, "X=Risky") == Mentions{"one of Solid, Very Risky"});
  CHECK(warnings("ugi", combo, "X=very risky") != Mentions{"declares"});
  CHECK(warnings("hub", "param name=threads value=1 type=int min=1 max=16", "threads=0") ==
        Mentions{"a number from 1 up to 16"});
  CHECK(warnings("hub", R"(param name=variant value=normal type=enum values="normal killer")",
                 "variant=bt") == Mentions{"one of normal, killer"});
}

TEST_CASE("engines: Sanmill keeps its own defaults, and its random moves are told and counted") {
  const auto sanmill = [](const std::string& stream) {
    return mock_engine("sanmill", "uci",
                       "echo Quick search failed, falling back to random search. " + stream +
                           "; case $position in *g7*) m=g4;; *) m=g7;; esac; echo bestmove $m",
                       ",depth=3,name=mill");
  };
  const std::string sent = Asked("moulin", sanmill(""), "start").sent;
  CHECK(sent != Mentions{"DrawOnHumanExperience"});
  CHECK(sent != Mentions{"DeveloperMode"});
  // In two plies it moves once a game.
  const Finished match =
      run_tablier({"match", "moulin:max-plies=2", sanmill(""), "random", "--games", "4", "--json"});
  CHECK(match.err == Mentions{"fell back to a random one"});
  CHECK(match.out == Mentions{"\"random_fallbacks\":4"});
  CHECK(run_tablier({"tournament", "moulin:max-plies=2", sanmill(">&2"), "random", "--games", "4",
                     "--openings", "initial"})
            .err == Mentions{"mill fell back to a random move 4 times"});
}

TEST_CASE("engines: SIGTERM does not wait for a handshake that has stalled") {
  for (const char* command : {"match", "tournament"}) {
    const Scratch scratch;
    // The first handshake is the trial before the games. The second never ends.
    const std::string script =
        "if [ -e tried ]; then : >stalled; exec sleep 600; fi; : >tried; echo ugiok; echo readyok; "
        "cat >/dev/null";
    Running running(
        tablier_command({command, "moulin",
                         fmt::format("ugi:cmd=sh,arg=-c,arg={},timeout=600,dir={}",
                                     Spec::escape(script), Spec::escape(scratch.path(""))),
                         "random", "--threads", "1", "--log-engines", scratch.path("log")}));
    while (!std::filesystem::exists(scratch.path("stalled")) && running.err() != Mentions{"error"})
      ::usleep(1000);
    running.signal(SIGTERM);
    const Finished run = running.wait();
    CHECK(run.status == 1);
    CHECK(run.err == Mentions{"stopped after 0 games"});
    CHECK(read_file(scratch.path("log")) == Mentions{"no ugiok within 0 s of stop"});
  }
}

TEST_CASE("engines: ~ in a spec is the home folder") {
  std::vector<std::string> command = tablier_command(
      {"match", "moulin", "ugi:cmd=~/app/engines/mock_engine.sh,arg=ugi,arg=exit,dir=~",
       "policy:net=~/../networks/moulin.safetensors", "--games", "2"});
  command.insert(command.begin(), {"env", "HOME=" + source_path("tests")});
  CHECK(Running(command).wait().status == 0);
}

}  // namespace
}  // namespace tablier::testing
