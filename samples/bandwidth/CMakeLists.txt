cmake_minimum_required(VERSION 3.21)
project(bandwidth CXX)

find_package(OpenCLKit REQUIRED)

add_executable(bandwidth main.cpp)
openclkit_add_kernels(bandwidth SOURCES bandwidth.cl ASSUME_DEFINITIONS LOADS=1)
target_link_libraries(bandwidth PRIVATE OpenCLKit::Runtime)

enable_testing()
openclkit_add_test(NAME bandwidth COMMAND bandwidth 256)
