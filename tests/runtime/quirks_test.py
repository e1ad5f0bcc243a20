"""Quirks of systems on which the tests do not run."""

from harness import SOURCE, Scenario, run, write

ON_APPLE_SILICON = """
    #define CL_TARGET_OPENCL_VERSION 120
    #include <CL/cl.h>
    #include <stdio.h>
    #define __APPLE__ 1
    #define __aarch64__ 1
    static const char* platform_name;
    #define clGetEventInfo(...) 0
    #define clGetCommandQueueInfo(...) 0
    #define clGetPlatformInfo(id, name, size, value, ...) snprintf(value, size, "%s", platform_name)
    cl_int clGetDeviceInfo(cl_device_id id, cl_device_info name, size_t size, void* value, size_t* size_out) {
      *(void**)value = &platform_name;
      return CL_SUCCESS;
    }
    #include "quirks.h"
    int main(int argc, char** argv) {
      platform_name = argv[1];
      printf("%d", (int)in_nanoseconds(NULL, 24000));
    }
    """


class Apple(Scenario):
    def test_only_apples_own_driver_counts_in_ticks(self):
        write(self.folder, {"main.c": ON_APPLE_SILICON})
        run("cc", "-w", "main.c", "-I", SOURCE / "src/runtime", "-I", SOURCE / "include", cwd=self.folder)
        times = [run(self.folder / "a.out", name).stdout for name in ("Apple", "Portable Computing Language")]
        self.assertEqual(times, ["1000000", "24000"])
