add_executable(benchmark_launch main.cpp)
openclkit_add_kernels(benchmark_launch SOURCES saxpy.cl)
target_link_libraries(benchmark_launch PRIVATE OpenCLKit::Runtime)
_openclkit_own_target(benchmark_launch)
