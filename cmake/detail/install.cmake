# An install mirrors the source tree under share/OpenCLKit. The folders are fixed, not GNUInstallDirs',
# because the parts find each other by relative paths so that an install can be moved.

include(CMakePackageConfigHelpers)

write_basic_package_version_file(
  "${PROJECT_BINARY_DIR}/package/OpenCLKitConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion
  ARCH_INDEPENDENT
)
install(FILES "${PROJECT_BINARY_DIR}/package/OpenCLKitConfigVersion.cmake" DESTINATION share/OpenCLKit/cmake)

foreach(
  folder
  cmake
  include
  src
  templates
  samples
)
  if(EXISTS "${PROJECT_SOURCE_DIR}/${folder}")
    install(
      DIRECTORY ${folder}
      DESTINATION share/OpenCLKit
      REGEX "/src/cli$|/(samples|templates)/[^/]+/build$" EXCLUDE
    )
  endif()
endforeach()
install(FILES LICENSE DESTINATION share/OpenCLKit)

include("${CMAKE_CURRENT_LIST_DIR}/locator/install_khronos.cmake")
