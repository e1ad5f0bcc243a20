# Khronos's SDK, and the install trees of package managers: vcpkg, Conan, MSYS2 and conda. Qualcomm's SDK for Windows on Arm
# has no installer: its folder and the variable are llama.cpp's custom, and others give that variable to Khronos's SDK.

set(variables OPENCL_SDK_ROOT)
set(
  windows_folders
  "<ProgramFiles>/OpenCL-SDK*"
  "<ProgramFiles>/OpenCL-ICD-Loader"
  "<SystemDrive>/Qualcomm/OpenCL_SDK/*"
)
set(inner_roots Library)
set(include_folders include ../OpenCLHeaders/include)
set(debug_folder debug)
set(dll_folder bin)
