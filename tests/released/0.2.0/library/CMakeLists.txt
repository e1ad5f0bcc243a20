cmake_minimum_required(VERSION 3.21)
project(older-library VERSION 0.1.0 LANGUAGES CXX)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
find_package(OpenCLKit REQUIRED)

add_library(older-library src/saxpy.cpp)
add_library(older-library::older-library ALIAS older-library)
# A namespace of its own keeps the library's kernels apart from those of its users.
openclkit_add_kernels(older-library SOURCES kernels/saxpy.cl NAMESPACE kernels_older_library STRICT_KERNELS)
target_include_directories(older-library PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
# The kit is needed to build the library. Those who use its install need only OpenCL.
target_link_libraries(
  older-library
  PUBLIC "$<BUILD_INTERFACE:OpenCLKit::OpenCL>" "$<INSTALL_INTERFACE:OpenCL::OpenCL>"
  PRIVATE "$<BUILD_INTERFACE:OpenCLKit::Runtime>" ${CMAKE_DL_LIBS} "$<INSTALL_INTERFACE:Threads::Threads>"
)
set_target_properties(older-library PROPERTIES POSITION_INDEPENDENT_CODE ON WINDOWS_EXPORT_ALL_SYMBOLS ON)

set(package_directory "${CMAKE_INSTALL_LIBDIR}/cmake/older-library")
set(version_file "${PROJECT_BINARY_DIR}/older-libraryConfigVersion.cmake")
write_basic_package_version_file("${version_file}" COMPATIBILITY SameMinorVersion)
install(TARGETS older-library EXPORT older-libraryTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT older-libraryTargets NAMESPACE older-library:: DESTINATION "${package_directory}")
install(FILES cmake/older-libraryConfig.cmake "${version_file}" DESTINATION "${package_directory}")

if(PROJECT_IS_TOP_LEVEL)
  add_executable(older-library_test tests/saxpy_test.cpp)
  target_link_libraries(older-library_test PRIVATE older-library::older-library)
  set_directory_properties(PROPERTIES VS_STARTUP_PROJECT older-library_test)

  enable_testing()
  openclkit_add_test(NAME saxpy COMMAND older-library_test)
endif()
