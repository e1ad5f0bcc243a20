# The stand-in takes the loader's place, so this one links no OpenCL library.
_openclkit_add_unit_test(device_choice SOURCES device_choice_test.cpp)
target_include_directories(
  test_device_choice
  SYSTEM
  PRIVATE
    "$<FILTER:$<TARGET_PROPERTY:OpenCLKit::CLHPP,INTERFACE_INCLUDE_DIRECTORIES>,EXCLUDE,^${PROJECT_SOURCE_DIR}/include$>"
)
target_include_directories(test_device_choice PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(
  test_device_choice
  PRIVATE CL_HPP_TARGET_OPENCL_VERSION=120 CL_HPP_MINIMUM_OPENCL_VERSION=120
)

_openclkit_add_unit_test(runtime SOURCES runtime_test.cpp LIBRARIES OpenCLKit::Runtime LABELS device)
find_file(cl_header CL/cl.h HINTS ${OpenCLKit_INCLUDE_DIRS} REQUIRED NO_CACHE)
target_compile_definitions(test_runtime PRIVATE "CL_HEADER_PATH=\"${cl_header}\"")

_openclkit_add_unit_test(runtime_with_clhpp_exceptions SOURCES clhpp_exceptions_test.cpp LIBRARIES OpenCLKit::Runtime LABELS device)
