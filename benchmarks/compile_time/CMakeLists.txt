# Pairs of files that run.py times. Each is one program, with the kit and without.
cmake_minimum_required(VERSION 3.21)
project(compile_time C CXX)
find_package(OpenCLKit REQUIRED)

add_library(compile_time_c OBJECT kit.c plain.c)
openclkit_add_kernels(compile_time_c SOURCES saxpy.cl CHECK OFF)
target_link_libraries(compile_time_c PRIVATE OpenCLKit::OpenCL)

add_library(compile_time_cpp OBJECT kit.cpp plain.cpp)
openclkit_add_kernels(compile_time_cpp SOURCES saxpy.cl CHECK OFF)
target_link_libraries(compile_time_cpp PRIVATE OpenCLKit::Runtime)
