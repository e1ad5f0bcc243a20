# The stand-in's functions hide the loader's.
_openclkit_add_unit_test(device_choice SOURCES device_choice_test.cpp LIBRARIES OpenCLKit::Runtime)

# It includes the runtime's source, and so also shows its warnings as C++. The next one shows them as C.
_openclkit_add_unit_test(runtime_insides SOURCES insides_test.cpp LIBRARIES _openclkit_own_loader)
target_include_directories(test_runtime_insides PRIVATE "${PROJECT_SOURCE_DIR}/src")
# C++20 warns of the C idioms that C++26 refuses.
target_compile_features(test_runtime_insides PRIVATE cxx_std_20)
add_library(runtime_as_c OBJECT "${PROJECT_SOURCE_DIR}/src/runtime/runtime.c")
target_link_libraries(runtime_as_c PRIVATE _openclkit_own_headers)
target_include_directories(runtime_as_c PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(runtime_as_c PRIVATE OPENCLKIT_DETAIL_SHOW_WARNINGS)
_openclkit_own_target(runtime_as_c)

_openclkit_add_unit_test(runtime SOURCES runtime_test.cpp LIBRARIES OpenCLKit::Runtime LABELS device)
find_file(cl_header CL/cl.h HINTS ${OpenCLKit_INCLUDE_DIRS} REQUIRED NO_CACHE)
target_compile_definitions(test_runtime PRIVATE "CL_HEADER_PATH=\"${cl_header}\"")

_openclkit_add_unit_test(runtime_with_clhpp_exceptions SOURCES clhpp_exceptions_test.cpp LIBRARIES OpenCLKit::Runtime LABELS device)
