add_executable(test_c_launchers c_launchers_test.c)
set_target_properties(
  test_c_launchers
  PROPERTIES C_STANDARD 99 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
)
openclkit_add_kernels(test_c_launchers SOURCES kernels/every.cl HOST_CONSTANTS BINS STRICT_KERNELS)
openclkit_add_kernels(
  test_c_launchers
  SOURCES kernels/tuned.cl
  TYPE_VARIANTS REAL=float,int
  RUNTIME_DEFINITIONS WIDTH=2 SINGLE=0.5f PRECISE=0.25 LEAST=-1L MOST=1UL ON=false FORMULA=x
)
target_link_libraries(test_c_launchers PRIVATE OpenCLKit::OpenCL)
foreach(call IN ITEMS malloc calloc realloc free)
  target_link_options(test_c_launchers PRIVATE "LINKER:--wrap=${call}")
endforeach()
_openclkit_own_target(test_c_launchers)
add_test(NAME c_launchers COMMAND test_c_launchers)
# In a C program, the quick unwinder stops at operator new, and a driver's leak would count as ours.
set_tests_properties(
  c_launchers
  PROPERTIES LABELS "unit;device" ENVIRONMENT ASAN_OPTIONS=fast_unwind_on_malloc=0:malloc_context_size=8
)
