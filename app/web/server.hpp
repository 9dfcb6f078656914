#pragma once

#include <functional>

#include "app/web/exchange.hpp"

namespace tablier::web {

/// Answers HTTP on 127.0.0.1 until the process ends, passing on only the requests that come from
/// this site's own pages or from no page. Port 0 is any free one. `ready` gets the port once it is
/// open; `answer` is called from many threads.
void serve(int port, const std::function<void(int port)>& ready,
           const std::function<Reply(const Request&)>& answer);

}  // namespace tablier::web
