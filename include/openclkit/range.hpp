#pragma once

#include <cstddef>
#include <type_traits>

#include "openclkit/detail/schedule.hpp"
#include "openclkit/detail/size.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

struct LaunchSettings {
  openclkit_detail_range range{};
  Schedule schedule;
};

// Overloads for a cl::NDRange are templates, since a number converts to one too.
template <typename Given>
using IfNDRange = std::enable_if_t<std::is_base_of_v<cl::NDRange, Given>, int>;

inline openclkit_detail_extent to_extent(const cl::NDRange& range) {
  const std::size_t* sizes = range;
  return {static_cast<cl_uint>(range.dimensions()), {sizes[0], sizes[1], sizes[2]}};
}

}  // namespace detail

// The work-items of a launch, and how to run them: Range{width, height}.local(16, 16).record(event).
// It also has on(queue), after(event) and record(event).
class [[nodiscard]] Range : public detail::Scheduled<Range> {
  using Size = detail::Size;

 public:
  Range(Size x) { settings_.range.global = {1, {x, 1, 1}}; }
  Range(Size x, Size y) { settings_.range.global = {2, {x, y, 1}}; }
  Range(Size x, Size y, Size z) { settings_.range.global = {3, {x, y, z}}; }
  template <typename NDRange, detail::IfNDRange<NDRange> = 0>
  Range(const NDRange& global) {
    settings_.range.global = detail::to_extent(global);
  }

  // The work-group size. Without it, or with cl::NullRange, one is chosen, unless the kernel has a
  // local array.
  Range local(Size x) const { return with(&openclkit_detail_range::local, {1, {x, 1, 1}}); }
  Range local(Size x, Size y) const { return with(&openclkit_detail_range::local, {2, {x, y, 1}}); }
  Range local(Size x, Size y, Size z) const { return with(&openclkit_detail_range::local, {3, {x, y, z}}); }
  template <typename NDRange, detail::IfNDRange<NDRange> = 0>
  Range local(const NDRange& sizes) const {
    return with(&openclkit_detail_range::local, detail::to_extent(sizes));
  }

  Range offset(Size x) const { return with(&openclkit_detail_range::offset, {1, {x, 0, 0}}); }
  Range offset(Size x, Size y) const { return with(&openclkit_detail_range::offset, {2, {x, y, 0}}); }
  Range offset(Size x, Size y, Size z) const { return with(&openclkit_detail_range::offset, {3, {x, y, z}}); }
  template <typename NDRange, detail::IfNDRange<NDRange> = 0>
  Range offset(const NDRange& sizes) const {
    return with(&openclkit_detail_range::offset, detail::to_extent(sizes));
  }

  // Rounds the global size up to whole work-groups: of the local size, else of the one that the kernel
  // requires, else of up to 256 items. The kernel must test its index.
  Range rounded_up() const {
    Range range = *this;
    range.settings_.range.round_up = 1;
    return range;
  }

  friend const detail::LaunchSettings& openclkit_detail_settings(const Range& range) noexcept {
    return range.settings_;
  }

 private:
  friend class detail::Scheduled<Range>;

  detail::Schedule& schedule() noexcept { return settings_.schedule; }

  Range with(openclkit_detail_extent openclkit_detail_range::*which,
             const openclkit_detail_extent& extent) const {
    Range range = *this;
    range.settings_.range.*which = extent;
    return range;
  }

  detail::LaunchSettings settings_;
};

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
