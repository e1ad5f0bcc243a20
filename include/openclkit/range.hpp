#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "openclkit/detail/size.hpp"

namespace openclkit {
namespace detail {

struct Extent {
  cl_uint dimensions = 0;  // 0: not given
  std::array<std::size_t, 3> sizes{};

  const std::size_t* or_null() const noexcept { return dimensions != 0 ? sizes.data() : nullptr; }
};

struct LaunchSettings {
  Extent global;
  Extent local;
  Extent offset;
  cl::CommandQueue queue;
  std::vector<cl::Event> after;
  cl::Event* record = nullptr;
};

}  // namespace detail

// The work-items of a launch, and how to run them: Range{width, height}.local(16, 16).record(event).
class [[nodiscard]] Range {
  using Size = detail::Size;

 public:
  Range(Size x) { settings_.global = {1, {x, 1, 1}}; }
  Range(Size x, Size y) { settings_.global = {2, {x, y, 1}}; }
  Range(Size x, Size y, Size z) { settings_.global = {3, {x, y, z}}; }

  // The work-group size. Without it the driver chooses one.
  Range local(Size x) const { return with(&Settings::local, {1, {x, 1, 1}}); }
  Range local(Size x, Size y) const { return with(&Settings::local, {2, {x, y, 1}}); }
  Range local(Size x, Size y, Size z) const { return with(&Settings::local, {3, {x, y, z}}); }

  Range offset(Size x) const { return with(&Settings::offset, {1, {x, 0, 0}}); }
  Range offset(Size x, Size y) const { return with(&Settings::offset, {2, {x, y, 0}}); }
  Range offset(Size x, Size y, Size z) const { return with(&Settings::offset, {3, {x, y, z}}); }

  // Another queue of the program's context.
  Range on(const cl::CommandQueue& queue) const {
    Range range = *this;
    range.settings_.queue = queue;
    return range;
  }

  // Adds to the events that the launch waits for.
  Range after(const cl::Event& event) const {
    Range range = *this;
    range.settings_.after.push_back(event);
    return range;
  }
  Range after(const std::vector<cl::Event>& events) const {
    Range range = *this;
    for (const cl::Event& event : events) {
      range.settings_.after.push_back(event);
    }
    return range;
  }

  // The launch stores its event in `event`, which must outlive this range's use.
  Range record(cl::Event& event) const {
    Range range = *this;
    range.settings_.record = &event;
    return range;
  }

  friend const detail::LaunchSettings& openclkit_detail_settings(const Range& range) noexcept {
    return range.settings_;
  }

 private:
  using Settings = detail::LaunchSettings;

  Range with(detail::Extent Settings::*which, const detail::Extent& extent) const {
    Range range = *this;
    range.settings_.*which = extent;
    return range;
  }

  Settings settings_;
};

}  // namespace openclkit
