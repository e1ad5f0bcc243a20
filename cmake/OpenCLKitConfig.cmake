# Read by find_package(OpenCLKit).

if(CMAKE_VERSION VERSION_LESS 3.21)
  set(OpenCLKit_FOUND FALSE)
  set(OpenCLKit_NOT_FOUND_MESSAGE "OpenCLKit needs CMake 3.21 or newer, and this is ${CMAKE_VERSION}.")
  return()
endif()

set(_openclkit_from_source FALSE)
include("${CMAKE_CURRENT_LIST_DIR}/detail/load.cmake")
