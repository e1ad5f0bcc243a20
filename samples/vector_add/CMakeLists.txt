cmake_minimum_required(VERSION 3.21)
project(vector_add CXX)

find_package(OpenCLKit REQUIRED)

add_executable(vector_add main.cpp)
openclkit_add_kernels(vector_add SOURCES vector_add.cl)
target_link_libraries(vector_add PRIVATE OpenCLKit::Runtime)

enable_testing()
openclkit_add_test(NAME vector_add COMMAND vector_add)
