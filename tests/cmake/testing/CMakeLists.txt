# A machine's worth of made-up devices, as libOpenCL.so.1 in a folder of its own.
add_library(add_test_stand_in_loader SHARED stand_in_loader.c)
target_link_libraries(add_test_stand_in_loader PRIVATE OpenCLKit::Headers)
set_target_properties(
  add_test_stand_in_loader
  PROPERTIES
    OUTPUT_NAME OpenCL
    SOVERSION 1
    LIBRARY_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}/stand_in>"
)
_openclkit_own_target(add_test_stand_in_loader)

# The scenarios build these for themselves. Here they meet the compiler's warnings and clang-tidy.
add_library(add_test_programs OBJECT programs/cases.cpp programs/chooser.c programs/faulty.c)
openclkit_add_kernels(add_test_programs SOURCES programs/faults.cl CHECK OFF)
target_link_libraries(add_test_programs PRIVATE OpenCLKit::Headers GTest::gtest)
target_compile_definitions(add_test_programs PRIVATE OPENCLKIT_RUNTIME)
_openclkit_own_target(add_test_programs)
