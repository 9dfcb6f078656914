#pragma once

#include <string>

#include "app/web/site.hpp"
#include "engine/support/json.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {

/// A site's reply, in the forms that checks compare.
struct Answer {
  int status;
  std::string body;

  Json json() const { return Json::parse(body); }
};

/// A site that is asked directly, without HTTP, and the table last opened on it.
class Visit {
 public:
  explicit Visit(web::SiteOptions options = {.analyst = "greedy", .seed = 1})
      : site_(std::move(options)) {}

  Answer ask(const std::string& method, const std::string& path, const std::string& body = "") {
    const web::Reply reply = site_.answer({.method = method, .path = path, .body = body});
    return {static_cast<int>(reply.status), reply.body};
  }

  Answer open(const std::string& body) {
    const Answer answer = ask("POST", "/api/tables", body);
    if (answer.status == 200) table = "/api/tables/" + answer.json()["id"].get<std::string>();
    return answer;
  }

  Answer look(const std::string& body = "") { return ask("GET", table, body); }

  /// Asks again for as long as the table is thinking.
  Answer post(const std::string& action, const std::string& body = "") {
    for (;;) {
      const Answer answer = ask("POST", table + "/" + action, body);
      if (!answer.json().contains("thinking")) return answer;
    }
  }

  std::string table;

 private:
  web::Site site_;
};

}  // namespace tablier::testing
