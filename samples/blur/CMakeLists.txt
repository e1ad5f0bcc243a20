cmake_minimum_required(VERSION 3.21)
project(blur CXX)

find_package(OpenCLKit REQUIRED)
find_package(PNG REQUIRED)

add_executable(blur main.cpp picture.cpp)
openclkit_add_kernels(blur SOURCES blur.cl)
target_link_libraries(blur PRIVATE OpenCLKit::Runtime PNG::PNG)

enable_testing()
openclkit_add_test(NAME blur COMMAND blur)
