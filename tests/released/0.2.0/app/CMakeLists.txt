cmake_minimum_required(VERSION 3.21)
project(released-app LANGUAGES CXX)

find_package(OpenCLKit REQUIRED)

add_executable(released-app main.cpp)
openclkit_add_kernels(released-app SOURCES kernels/saxpy.cl STRICT_KERNELS)
target_link_libraries(released-app PRIVATE OpenCLKit::Runtime)
set_directory_properties(PROPERTIES VS_STARTUP_PROJECT released-app)

enable_testing()
openclkit_add_test(NAME released-app COMMAND released-app)
