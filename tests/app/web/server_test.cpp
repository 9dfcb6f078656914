#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <thread>

#include "os/descriptor.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

/// `tablier serve` on a free port, spoken to byte by byte.
class Served {
 public:
  Served() {
    while (!server_.out().ends_with('\n')) {
      REQUIRE(server_.err().empty());
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    REQUIRE(server_.out() == Mentions{"http://127.0.0.1:"});
    port = std::stoi(server_.out().substr(server_.out().rfind(':') + 1));
    host = fmt::format("Host: 127.0.0.1:{}\r\n", port);
  }

  /// All that the server sends before it closes the connection.
  std::string send(std::string_view request) const {
    const Descriptor connection(::socket(AF_INET, SOCK_STREAM, 0));
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    REQUIRE(::connect(connection.get(), reinterpret_cast<const sockaddr*>(&address),
                      sizeof address) == 0);
    ::send(connection.get(), request.data(), request.size(), MSG_NOSIGNAL);
    std::string reply;
    std::array<char, 4096> block{};
    for (ssize_t size = 0; (size = ::read(connection.get(), block.data(), block.size())) > 0;)
      reply.append(block.data(), size);
    return reply;
  }

  std::string get(std::string_view headers, std::string_view path = "/api/tables") const {
    return send(fmt::format("GET {} HTTP/1.1\r\n{}\r\n", path, headers));
  }

  std::string post(std::string_view headers, std::string_view body,
                   std::string_view type = "application/json") const {
    return send(fmt::format(
        "POST /api/tables HTTP/1.1\r\n{}Content-Type: {}\r\nContent-Length: {}\r\n\r\n{}", headers,
        type, body.size(), body));
  }

  int port = 0;
  std::string host;

 private:
  Scratch data_;
  Running server_{tablier_command({"serve", "--port", "0", "--history", data_.path("games.db")})};
};

constexpr std::string_view kNewTable = R"({"game":"moulin","seats":["person","person"]})";
constexpr Mentions kAccepted{"HTTP/1.1 200"};
constexpr Mentions kForbidden{"HTTP/1.1 403"};

TEST_CASE("serve: a request under another site's Host is refused") {
  const Served served;
  CHECK(served.get(served.host) == kAccepted);
  CHECK(served.get(fmt::format("Host: LocalHost:{}\r\n", served.port)) == kAccepted);
  for (const char* name : {"other.example", "127.0.0.1.other.example", "localhost.other.example"}) {
    CHECK(served.get(fmt::format("Host: {}:{}\r\n", name, served.port), "/") == kForbidden);
  }
  CHECK(served.get("Host: 127.0.0.1:1\r\n") == kForbidden);
  CHECK(served.get("") == kForbidden);
  CHECK(served.get(served.host + "Host: other.example\r\n") == kForbidden);
}

TEST_CASE("serve: a request from another site's page is refused, and opens nothing") {
  const Served served;
  for (const char* header :
       {"Origin: http://other.example", "Origin: null", "Origin: http://127.0.0.1:1",
        "Sec-Fetch-Site: cross-site", "Sec-Fetch-Site: same-site"}) {
    CAPTURE(header);
    CHECK(served.post(served.host + header + "\r\n", kNewTable) == kForbidden);
    CHECK(served.get(served.host + header + "\r\n") == kForbidden);
  }
  CHECK(served.post(served.host, kNewTable, "text/plain") == Mentions{"HTTP/1.1 415"});
  CHECK(served.get(served.host).ends_with("\r\n[]"));
  CHECK(served.post(fmt::format("{}Origin: http://127.0.0.1:{}\r\n", served.host, served.port),
                    kNewTable) == kAccepted);
}

TEST_CASE("serve: a body past the limit, or of unknown size, is refused and the server stays up") {
  const Served served;
  std::string body(kNewTable);
  body.resize(1 << 20, ' ');
  CHECK(served.post(served.host, body) == kAccepted);
  const std::string refused = served.post(served.host, body + " ");
  CHECK(refused == Mentions{"HTTP/1.1 413"});
  CHECK(refused == Mentions{"1048576 bytes"});
  CHECK(served.post(served.host + "Transfer-Encoding: chunked\r\n", "") ==
        Mentions{"HTTP/1.1 411"});
  CHECK(served.send("POST /api/tables HTTP/1.1\r\n" + served.host + "\r\n") ==
        Mentions{"HTTP/1.1 411"});
  CHECK(served.post(served.host + "Content-Encoding: gzip\r\n", "") == Mentions{"HTTP/1.1 415"});
  CHECK(served.send("nonsense\r\n\r\n") == Mentions{"HTTP/1.1 400"});
  CHECK(served.get(served.host, "/" + std::string(5000, 'a')) == Mentions{"HTTP/1.1 404"});
  CHECK(served.get(served.host) == kAccepted);
}

TEST_CASE("serve: the page may load nothing from elsewhere, and no other page may frame it") {
  const Served served;
  const std::string page = served.get(served.host, "/");
  CHECK(page == Mentions{"<title>Tablier</title>"});
  CHECK(page == Mentions{"default-src 'self'"});
  CHECK(page == Mentions{"frame-ancestors 'none'"});
}

TEST_CASE("serve: a port in use, a missing store and a missing run are bad usage") {
  const Served served;
  const Scratch scratch;
  const Finished second = run_tablier(
      {"serve", "--port", std::to_string(served.port), "--history", scratch.path("games.db")});
  CHECK(second.status == 2);
  CHECK(second.err == Mentions{"is in use"});
  for (const char* flag : {"--db", "--run"}) {
    const std::string history = scratch.path("games.db");
    CHECK(run_tablier({"serve", "--port", "0", "--history", history, flag, scratch.path("missing")})
              .status == 2);
  }
}

}  // namespace
}  // namespace tablier::testing
