_openclkit_add_unit_test(
  program
  SOURCES by_name_test.cpp program_test.cpp imitated_driver.cpp
  LIBRARIES OpenCLKit::Runtime
  LABELS device
)
openclkit_add_kernels(test_program SOURCES kernels/fixed.cl kernels/fallback.cl DEFINITIONS TILE=16)
openclkit_add_kernels(test_program SOURCES kernels/fixed.cl NAMESPACE strict DEFINITIONS TILE=16 STRICT_KERNELS)
openclkit_add_kernels(test_program SOURCES kernels/tuned.cl RUNTIME_DEFINITIONS WIDTH=1 TILE=4)
openclkit_add_kernels(test_program SOURCES kernels/fixed.cl NAMESPACE whole DEFINITIONS TILE=1 REAL=int)
openclkit_add_kernels(test_program SOURCES kernels/atomic.cl OPTIONS -cl-std=CL3.0 STRICT_KERNELS CHECK OFF)
foreach(
  call
  IN
  ITEMS
    clBuildProgram
    clGetDeviceInfo
    clGetExtensionFunctionAddressForPlatform
    clGetKernelArgInfo
    clSetKernelArg
)
  target_link_options(test_program PRIVATE "LINKER:--wrap=${call}")
endforeach()
set_tests_properties(program PROPERTIES ENVIRONMENT "GTEST_FILTER=-TwoDevices.*")
