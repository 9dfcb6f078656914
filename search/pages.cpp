#include "search/pages.hpp"

#include <sys/mman.h>

#include "engine/support/error.hpp"

namespace tablier {

Pages::Pages(std::size_t bytes) : size_(bytes) {
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) {
    fail("cannot reserve {} MB for a search; give the agent a smaller memory=", bytes / kMegabyte);
  }
  data_ = static_cast<std::byte*>(start);
}

Pages::~Pages() { munmap(data_, size_); }

void Pages::prefer_huge() const {
#ifdef MADV_HUGEPAGE
  madvise(data_, size_, MADV_HUGEPAGE);
#endif
}

}  // namespace tablier
