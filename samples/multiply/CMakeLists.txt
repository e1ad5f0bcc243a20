cmake_minimum_required(VERSION 3.21)
project(multiply CXX)

find_package(OpenCLKit REQUIRED)

add_executable(multiply main.cpp)
openclkit_add_kernels(multiply SOURCES multiply.cl)
target_link_libraries(multiply PRIVATE OpenCLKit::Runtime)

enable_testing()
openclkit_add_test(NAME multiply COMMAND multiply)
