/* Lists the devices for the test runner, best first. It is built like the tested program, as C or as C++, so
   that it has the same architecture, emulator and OpenCL loader. */

#include <stdio.h>

#include "openclkit/device.h"

static const char* kind_of(const openclkit_device* device) {
  static const char* const kinds[] = {"gpu", "cpu", "accelerator"};
  for (size_t index = 0; index < sizeof kinds / sizeof kinds[0]; ++index) {
    if (openclkit_device_matches(device, kinds[index])) {
      return kinds[index];
    }
  }
  return "other";
}

int main(void) {
  char message[1024] = "";
  openclkit_device_list list;
  openclkit_rank_devices("", &list, message, sizeof message);
  for (size_t index = 0; index < list.count; ++index) {
    const openclkit_device* device = &list.devices[index];
    printf("\nopenclkit-device: %u:%u %s %d %d %s\n", device->platform_index, device->device_index,
           kind_of(device), (int)device->kind,
           openclkit_device_matches(device, openclkit_detail_wanted_device()), device->name);
  }
  openclkit_free_devices(&list);
  printf("openclkit-end:%s", message);
  fflush(stdout);
  return 0;
}
