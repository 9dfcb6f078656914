#pragma once

#include <functional>
#include <mutex>
#include <utility>

#include "app/python/convert.hpp"

namespace tablier::python {

/// An object that works with the GIL released, and so needs a lock of its own.
template <class T>
class Guarded {
 public:
  explicit Guarded(T object) : object_(std::move(object)) {}

  /// A copy of what `work` gives for the object. It must touch nothing of Python's.
  template <class Work>
  auto with(const Work& work) {
    const py::gil_scoped_release released;
    const std::scoped_lock lock(mutex_);
    return std::invoke(work, object_);
  }

 private:
  T object_;
  std::mutex mutex_;
};

}  // namespace tablier::python
