cmake_minimum_required(VERSION 3.21)
project(released-in-c LANGUAGES C)

find_package(OpenCLKit REQUIRED)

add_executable(released-in-c main.c)
target_compile_features(released-in-c PRIVATE c_std_99)
openclkit_add_kernels(released-in-c SOURCES kernels/saxpy.cl STRICT_KERNELS)
target_link_libraries(released-in-c PRIVATE OpenCLKit::OpenCL)
set_directory_properties(PROPERTIES VS_STARTUP_PROJECT released-in-c)

enable_testing()
openclkit_add_test(NAME released-in-c COMMAND released-in-c)
