_openclkit_add_unit_test(launchers SOURCES launchers_test.cpp LIBRARIES OpenCLKit::Runtime LABELS device)
openclkit_add_kernels(
  test_launchers
  SOURCES kernels/arguments.cl kernels/changing.cl kernels/names.cl kernels/weights.cl
)
openclkit_add_kernels(test_launchers SOURCES kernels/scale.cl NAMESPACE single DEFINITIONS REAL=float)
openclkit_add_kernels(test_launchers SOURCES kernels/scale.cl NAMESPACE twice DEFINITIONS REAL=double)

find_package(Threads REQUIRED)
_openclkit_add_unit_test(launch SOURCES launch_test.cpp LIBRARIES OpenCLKit::Runtime Threads::Threads LABELS device)
openclkit_add_kernels(test_launch SOURCES kernels/ranges.cl)
