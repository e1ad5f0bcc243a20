# An install mirrors the source tree under share/OpenCLKit. The folders are fixed, not GNUInstallDirs',
# because the parts find each other by relative paths so that an install can be moved.

include(CMakePackageConfigHelpers)

set(version_file "${PROJECT_BINARY_DIR}/package/OpenCLKitConfigVersion.cmake")
write_basic_package_version_file("${version_file}.body" COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
# The file is read with the user's policies, and takes a constant for a variable if those are very old.
file(READ "${version_file}.body" body)
file(CONFIGURE OUTPUT "${version_file}" CONTENT "cmake_policy(SET CMP0012 NEW)\n@body@" @ONLY)
install(FILES "${version_file}" DESTINATION share/OpenCLKit/cmake)

install(
  DIRECTORY cmake include msbuild templates samples
  DESTINATION share/OpenCLKit
  REGEX "/cmake/self_build$|/(samples|templates)/[^/]+/build$" EXCLUDE
)
# The only sources that users' builds compile.
install(DIRECTORY src/loader src/runtime DESTINATION share/OpenCLKit/src)
install(FILES src/test_runner/probe.c src/test_runner/probe.cpp DESTINATION share/OpenCLKit/src/test_runner)
install(FILES LICENSE DESTINATION share/OpenCLKit)

include("${CMAKE_CURRENT_LIST_DIR}/install_khronos.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/install_pkgconfig.cmake")
