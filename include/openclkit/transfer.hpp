#pragma once

#include <cstddef>

#include "openclkit/detail/schedule.hpp"
#include "openclkit/detail/size.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

struct TransferSettings {
  std::size_t offset = 0;
  Schedule schedule;
};

}  // namespace detail

// How to run a transfer that does not wait: Transfer{}.on(queue).after(event).record(done).
class [[nodiscard]] Transfer : public detail::Scheduled<Transfer> {
 public:
  // The buffer's first element to be read or written.
  Transfer offset(detail::Size element) const {
    Transfer transfer = *this;
    transfer.settings_.offset = element;
    return transfer;
  }

  friend const detail::TransferSettings& openclkit_detail_settings(const Transfer& transfer) noexcept {
    return transfer.settings_;
  }

 private:
  friend class detail::Scheduled<Transfer>;

  detail::Schedule& schedule() noexcept { return settings_.schedule; }

  detail::TransferSettings settings_;
};

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
