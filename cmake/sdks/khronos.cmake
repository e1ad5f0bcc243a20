# Khronos's SDK, and the install trees of package managers: vcpkg, Conan, MSYS2 and conda.

set(windows_folders "<ProgramFiles>/OpenCL-SDK*" "<ProgramFiles>/OpenCL-ICD-Loader")
set(inner_roots Library)
set(include_folders include ../OpenCLHeaders/include)
set(debug_folder debug)
set(dll_folder bin)
