cmake_minimum_required(VERSION 3.21)
project(monte_carlo CXX)

find_package(OpenCLKit REQUIRED)

add_executable(monte_carlo main.cpp)
openclkit_add_kernels(monte_carlo SOURCES pi.cl INCLUDE_DIRECTORIES random ASSUME_DEFINITIONS THROWS=1 SEED=1)
target_link_libraries(monte_carlo PRIVATE OpenCLKit::Runtime)

enable_testing()
openclkit_add_test(NAME monte_carlo COMMAND monte_carlo)
