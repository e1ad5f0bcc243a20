cmake_minimum_required(VERSION 3.21)
project(hello_world C)

find_package(OpenCLKit REQUIRED)

add_executable(hello_world main.c)
openclkit_add_kernels(hello_world SOURCES hello.cl)
target_link_libraries(hello_world PRIVATE OpenCLKit::OpenCL)

enable_testing()
openclkit_add_test(NAME hello_world COMMAND hello_world)
