_openclkit_add_unit_test(launchers SOURCES forms_test.cpp launchers_test.cpp variants_test.cpp LIBRARIES OpenCLKit::Runtime LABELS device)
openclkit_add_kernels(
  test_launchers
  SOURCES kernels/arguments.cl kernels/changing.cl kernels/forms.cl kernels/names.cl kernels/weights.cl
)
openclkit_add_kernels(test_launchers SOURCES kernels/scale.cl NAMESPACE single DEFINITIONS REAL=float)
openclkit_add_kernels(test_launchers SOURCES kernels/scale.cl NAMESPACE twice DEFINITIONS REAL=double)
openclkit_add_kernels(
  test_launchers
  SOURCES kernels/generic.cl
  TYPE_VARIANTS REAL=float,double INDEX=char,long
  RUNTIME_DEFINITIONS OFFSET=0
  HOST_CONSTANTS BINS THIRD BIG LAST
)
openclkit_add_kernels(
  test_launchers
  SOURCES kernels/tuned.cl
  RUNTIME_DEFINITIONS WIDTH=4 ELEMENT=float SCALE=0.5f PRECISE=0.25 MASK=1u LEAST=-1L DEBUG=false FAST=false
)
openclkit_add_kernels(test_launchers SOURCES kernels/chosen.cl RUNTIME_DEFINITIONS CHOICE=min LIMIT=4 MORE=false)
openclkit_add_kernels(test_launchers SOURCES kernels/fallback.cl)
# 96 combinations, of which no source uses more than 8.
openclkit_add_kernels(
  test_launchers
  SOURCES kernels/valued.cl kernels/unvaried.cl
  TYPE_VARIANTS OTHER=char,short,int,long
  VALUE_VARIANTS PRECISION=32,64 BIAS=false,true ACTIVATION=twice,negate SPARE=-1,0,1
)
openclkit_add_kernels(
  test_launchers
  SOURCES kernels/typed.cl
  TYPE_VARIANTS NUMBER=float,double,uchar,int2
  RUNTIME_DEFINITIONS "GAIN=(NUMBER)2"
)
openclkit_add_kernels(test_launchers SOURCES kernels/grouped.cl VALUE_VARIANTS ASK=get_global_size,get_local_size)

find_package(Threads REQUIRED)
_openclkit_add_unit_test(launch SOURCES launch_test.cpp LIBRARIES OpenCLKit::Runtime Threads::Threads LABELS device)
openclkit_add_kernels(test_launch SOURCES kernels/ranges.cl)

add_library(read_anything OBJECT read_anything.cpp)
target_link_libraries(read_anything PUBLIC _openclkit_generator_core)
_openclkit_own_target(read_anything)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz_signatures $<TARGET_OBJECTS:read_anything>)
  target_link_libraries(fuzz_signatures PRIVATE _openclkit_generator_core -fsanitize=fuzzer)
endif()

set(host_compiler "HOST_COMPILER=\"${CMAKE_CXX_COMPILER}\"")
_openclkit_add_unit_test(signatures SOURCES signatures_test.cpp settings_test.cpp LIBRARIES read_anything)
target_compile_definitions(
  test_signatures
  PRIVATE "${host_compiler}" "KERNEL_FOLDER=\"${CMAKE_CURRENT_SOURCE_DIR}/kernels\""
)

add_executable(launcher_tool launcher_tool.cpp)
target_link_libraries(launcher_tool PRIVATE _openclkit_generator_core)
target_compile_definitions(launcher_tool PRIVATE "${host_compiler}")
_openclkit_own_target(launcher_tool)

_openclkit_tell_scenarios("OPENCLKIT_TEST_LAUNCHER_TOOL=$<TARGET_FILE:launcher_tool>")
