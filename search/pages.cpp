#include "search/pages.hpp"

#include "engine/support/error.hpp"
#include "os/memory.hpp"

namespace tablier {

Pages::Pages(std::size_t bytes) : data_(os::reserve_pages(bytes)), size_(bytes) {
  if (data_ == nullptr) {
    fail("cannot reserve {} MB for a search; give the agent a smaller memory=", bytes / kMegabyte);
  }
}

Pages::~Pages() { os::release_pages(data_, size_); }

void Pages::prefer_huge() const { os::prefer_huge_pages(data_, size_); }

}  // namespace tablier
