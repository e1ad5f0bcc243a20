/* Lists the devices for the test runner, best first. Given devices' indices, it lists only the first of them
   that can be opened, if any can. It is built like the tested program, as C or as C++, so that it has the
   same architecture, emulator and OpenCL loader. */

#ifndef _CRT_SECURE_NO_WARNINGS
#define _CRT_SECURE_NO_WARNINGS
#endif
#include <stdio.h>
#include <stdlib.h>

#include "openclkit/device.h"

/* The word after DEVICE that asks for such a device. */
static const char* request_for(const openclkit_device* device) {
  if (openclkit_device_matches(device, "gpu")) {
    return "gpu";
  }
  return openclkit_device_matches(device, "cpu") ? "cpu" : "any";
}

static const char* first_that_opens(char** indices, char** end) {
  for (; indices != end; ++indices) {
    openclkit_opened_device opened;
    if (openclkit_open_device(*indices, 0, &opened, NULL, 0) == CL_SUCCESS) {
      openclkit_close_device(&opened);
      return *indices;
    }
  }
  return "";
}

int main(int argc, char** argv) {
  char message[1024] = "";
  const char* const wanted = getenv("OPENCLKIT_DEVICE");
  openclkit_device_list list;
  openclkit_rank_devices(first_that_opens(argv + 1, argv + argc), &list, message, sizeof message);
  for (size_t index = 0; index < list.count; ++index) {
    const openclkit_device* device = &list.devices[index];
    printf("\nopenclkit-device: %u:%u %s %d %d \"%s\" %s\n", device->platform_index, device->device_index,
           request_for(device), device->detail_rank,
           openclkit_device_matches(device, wanted != NULL ? wanted : ""),
           openclkit_device_kind_name(device->kind), device->name);
  }
  openclkit_free_devices(&list);
  printf("openclkit-end:%s", message);
  fflush(stdout);
  return 0;
}
