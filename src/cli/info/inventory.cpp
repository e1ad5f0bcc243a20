#include "cli/info/inventory.hpp"

#include <openclkit/device.h>

#include <array>
#include <set>

#include "support/driver_query.hpp"

namespace openclkit::cli::info {
namespace {

std::vector<openclkit_device> ranked_devices(const char* wanted) {
  openclkit_device_list list;
  openclkit_rank_devices(wanted, &list, nullptr, 0);
  std::vector<openclkit_device> devices{list.devices, list.devices + list.count};
  openclkit_free_devices(&list);
  return devices;
}

std::string text_of(openclkit_detail_drawback drawback) {
  switch (drawback) {
    case OPENCLKIT_DETAIL_SECOND_DRIVER:
      return "comes after the other GPUs: its maker's own driver offers the same card";
    case OPENCLKIT_DETAIL_TOO_OLD:
      return "comes last: it is older than OpenCL 1.2";
    case OPENCLKIT_DETAIL_NO_COMPILER:
      return "comes last: it has no compiler";
    default:
      return "";
  }
}

// What a Context would find.
class Choice {
 public:
  Choice() {
    if (std::array<char, 4096> message{};
        openclkit_choose_device(&chosen_, message.data(), message.size()) != CL_SUCCESS) {
      problem_ = message.data();
    }
    for (const openclkit_device& device : ranked_devices(nullptr)) {
      if (device.id == chosen_) {
        break;
      }
      unopened_.insert(device.id);
    }
  }

  const std::string& problem() const { return problem_; }

  Device describe(cl_device_id id, const std::string& index) {
    Device described{index, "unavailable", id == chosen_, "", properties_of(id)};
    for (const openclkit_device& device : all_) {
      if (device.id == id) {
        described.kind = openclkit_device_kind_name(device.kind);
        described.drawback = unopened_.count(id) != 0 ? "cannot be opened: `openclkit doctor` says why"
                                                      : text_of(device.detail_drawback);
      }
    }
    return described;
  }

 private:
  std::vector<openclkit_device> all_ = ranked_devices("");
  cl_device_id chosen_ = nullptr;
  std::string problem_;
  std::set<cl_device_id> unopened_;
};

}  // namespace

Inventory take_inventory() {
  Inventory inventory;
  Choice choice;
  inventory.error = choice.problem();
  for (cl_platform_id platform_id : support::list_handles<cl_platform_id>(clGetPlatformIDs)) {
    Platform platform{properties_of(platform_id), {}};
    for (cl_device_id id : support::list_handles<cl_device_id>(clGetDeviceIDs, platform_id,
                                                               cl_device_type{CL_DEVICE_TYPE_ALL})) {
      const std::string index =
          std::to_string(inventory.platforms.size()) + ":" + std::to_string(platform.devices.size());
      platform.devices.push_back(choice.describe(id, index));
    }
    inventory.platforms.push_back(platform);
  }
  return inventory;
}

}  // namespace openclkit::cli::info
