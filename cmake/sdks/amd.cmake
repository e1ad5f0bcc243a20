# AMD's ROCm, amdgpu-pro, OCL SDK Light, APP SDK and ATI Stream SDK.

set(
  variables
  ROCM_PATH
  HIP_PATH
  OCL_ROOT
  AMDAPPSDKROOT
  ATISTREAMSDKROOT
)
set(
  windows_folders
  "<ProgramFiles>/AMD/ROCm/*"
  "<ProgramFiles>/OCL_SDK_Light"
  "<ProgramFiles>/AMD APP SDK/*"
  "<ProgramFiles>/AMD APP"
  "<ProgramFiles>/ATI Stream"
)
set(
  unix_folders
  /opt/rocm
  /opt/rocm/core
  /opt/rocm/core-*
  /opt/rocm-*
  /opt/amdgpu-pro
  /opt/AMDAPPSDK-*
  <Home>/AMDAPPSDK-*
  /opt/AMDAPP
)
set(include_folders include opencl/include)
set(
  library_folders
  lib/x86_64
  lib/x86_64/sdk
  lib/x86
  lib/x86/sdk
  opencl/lib
  opencl/lib/x86_64
)
set(markers lib/x86_64 lib/libamdocl64.so* lib/*/libamdocl64.so* opencl/include)
# ROCm relies on the distribution's loader.
set(uses_system_loader TRUE)
