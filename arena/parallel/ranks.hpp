#pragma once

#include <string>

#include "arena/parallel/transport.hpp"
#include "arena/parallel/worker_pool.hpp"

// How a worker pool works over a transport. The calling thread carries the messages, beside
// `threads` that work. Followers ask for jobs as they need them, so ranks may differ in speed and
// threads.

namespace tablier {

std::string share_over_ranks(Transport& transport, std::string bytes);
void lead_ranks(Transport& transport, const Work& work, int threads);
void follow_leader(Transport& transport, const Work& work, int threads);

}  // namespace tablier
