add_executable(benchmark_frame main.cpp)
openclkit_add_kernels(benchmark_frame SOURCES saxpy.cl)
target_link_libraries(benchmark_frame PRIVATE OpenCLKit::Runtime)
_openclkit_own_target(benchmark_frame)
