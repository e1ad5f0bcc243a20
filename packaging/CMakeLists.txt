# `cpack` makes a .zip of a Windows build, and of any other a .tar.gz and, where dpkg is installed, a .deb.

install(FILES ../LICENSE DESTINATION share/doc/openclkit RENAME copyright)
install(FILES ../README.md ../CHANGELOG.md ../CONTRIBUTING.md DESTINATION share/doc/openclkit OPTIONAL)
install(DIRECTORY ../docs DESTINATION share/doc/openclkit OPTIONAL FILES_MATCHING REGEX "\\.(md|png|svg)$")

if(MINGW)
  include(../cmake/self_build/notices.cmake)
  _openclkit_install_notice(mingw-w64 mingw-w64-common)
endif()

set(CPACK_PACKAGE_NAME openclkit)
set(CPACK_PACKAGE_VENDOR "The OpenCLKit contributors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "CMake package and command for OpenCL projects in C and C++")
set(
  CPACK_PACKAGE_DESCRIPTION
  "OpenCLKit finds an OpenCL SDK that fits the target, embeds and checks kernels
at build time, generates typed launchers, and runs tests on the right device.
The openclkit command starts projects and diagnoses drivers."
)
string(TOLOWER "openclkit-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${OpenCLKit_ARCH}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES TRUE)
set(CPACK_VERBATIM_VARIABLES TRUE)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git(/|$)" "/build/" "/dist/")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS TRUE)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ocl-icd-libopencl1 | libopencl1")
# CMake is only recommended because many people get theirs from elsewhere.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake (>= 3.21), g++ | c++-compiler, make, pocl-opencl-icd | opencl-icd")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang, oclgrind")

find_program(_openclkit_shlibdeps dpkg-shlibdeps NO_CACHE)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(_openclkit_shlibdeps AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  set(CPACK_GENERATOR TGZ DEB)
else()
  set(CPACK_GENERATOR TGZ)
endif()

include(CPack)
