# Intel's oneAPI, and the SDK for OpenCL Applications before it.

set(variables CMPLR_ROOT ONEAPI_ROOT INTELOCLSDKROOT)
set(
  windows_folders
  "<ProgramFiles>/Intel/oneAPI"
  "<ProgramFiles>/IntelSWTools/system_studio_*/OpenCL/sdk"
  "<SystemDrive>/Intel/OpenCL/sdk"
  "<ProgramFiles>/Intel/OpenCL SDK"
)
set(
  unix_folders
  /opt/intel/oneapi
  <Home>/intel/oneapi
  /opt/intel/system_studio_*/opencl/SDK
  <Home>/intel/system_studio_*/opencl/SDK
  /opt/intel/opencl/SDK
  <Home>/intel/opencl/SDK
  /opt/intel/opencl
)
set(inner_roots compiler/* 20??.*)
set(include_folders include include/sycl linux/include/sycl windows/include/sycl)
set(
  library_folders
  lib/x64
  lib/x86
  lib/Win32
  linux/lib
  windows/lib
)
set(
  markers
  lib/x86
  include/sycl
  linux/lib
  windows/lib
  compiler/*/*/include
  compiler/*/include
  bin/icx*
)
