cmake_minimum_required(VERSION 3.21)
project(device_query C)

find_package(OpenCLKit REQUIRED)

add_executable(device_query main.c)
target_link_libraries(device_query PRIVATE OpenCLKit::OpenCL)

enable_testing()
openclkit_add_test(NAME device_query COMMAND device_query)
