# Lies where find_package() looks when pip's scripts are on the PATH, and leads to the kit in site-packages. Where that
# is depends on Python's version and on how it was installed, so the script is asked.

execute_process(
  COMMAND "${CMAKE_CURRENT_LIST_DIR}/@TO_SCRIPTS@/openclkit" --cmake-dir
  OUTPUT_VARIABLE _openclkit_wheel_folder
  OUTPUT_STRIP_TRAILING_WHITESPACE
  ENCODING UTF-8
  COMMAND_ERROR_IS_FATAL ANY
)
include("${_openclkit_wheel_folder}/OpenCLKitConfig.cmake")
unset(_openclkit_wheel_folder)
