"""Sources that the loader's tests share."""

import harness

LOADER = harness.PREFIX / "share/OpenCLKit/src/loader"
KHRONOS = harness.PREFIX / "share/OpenCLKit/khronos"

# Valid as C and as C++. Prints the status and count of platforms, the status of a later call, and the error.
REPORT = r"""
    #include <CL/cl.h>
    #include <openclkit/dynamic.h>
    #include <stdio.h>
    int main(void) {
      cl_int(CL_API_CALL * by_address)(cl_uint, cl_platform_id*, cl_uint*) = &clGetPlatformIDs;
      cl_uint count = 99;
      cl_int created = 0;
      const cl_int listed = by_address(0, NULL, &count);
      const char* error = openclkit_dynamic_error();
      cl_mem buffer = clCreateBuffer(NULL, 0, 4, NULL, &created);
      printf("%d %u %d %d %s\n", listed, count, created, buffer == NULL, error ? error : "loaded");
      return 0;
    }
    """

# A loader that has 7 platforms and no other function.
TINY_LOADER = """
    #include <CL/cl.h>
    cl_int CL_API_CALL clGetPlatformIDs(cl_uint capacity, cl_platform_id* platforms, cl_uint* count) {
      *count = 7;
      return 0;
    }
    """

WORKS = r"^0 [1-9]\d* -34 1 loaded"
USES_TINY_LOADER = r"^0 7 -59 1 loaded"


def compile_with(compiler, *arguments, **how):
    settings = ["-DCL_TARGET_OPENCL_VERSION=120", f"-I{KHRONOS}", f"-I{LOADER}/include"]
    return harness.run(harness.tool(compiler), *settings, *arguments, **how)
