# The library that an OCLGRIND test preloads in front of Oclgrind's. It takes over that one's soname, libOpenCL.so, and
# depends on it, so that a program that opens OpenCL by that name finds the shim's function first and then all the rest.

# Linking this empty library records the dependency, where Oclgrind need not be installed.
file(CONFIGURE OUTPUT empty.cpp CONTENT "\n")
add_library(_openclkit_oclgrind_stub SHARED "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
_openclkit_own_target(_openclkit_oclgrind_stub)
set_target_properties(
  _openclkit_oclgrind_stub
  PROPERTIES OUTPUT_NAME oclgrind-rt DEBUG_POSTFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
)

add_library(_openclkit_oclgrind_shim MODULE shim.cpp)
_openclkit_own_target(_openclkit_oclgrind_shim)
target_include_directories(_openclkit_oclgrind_shim PRIVATE ../..)
target_link_libraries(
  _openclkit_oclgrind_shim
  PRIVATE _openclkit_own_headers ${CMAKE_DL_LIBS} -Wl,--no-as-needed _openclkit_oclgrind_stub -Wl,--as-needed
)
target_link_options(_openclkit_oclgrind_shim PRIVATE LINKER:-soname,libOpenCL.so)
set_target_properties(
  _openclkit_oclgrind_shim
  PROPERTIES
    OUTPUT_NAME openclkit-oclgrind
    PREFIX ""
    DEBUG_POSTFIX ""
    CXX_VISIBILITY_PRESET hidden
    SKIP_BUILD_RPATH ON
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/openclkit"
)

if(PROJECT_IS_TOP_LEVEL)
  install(TARGETS _openclkit_oclgrind_shim LIBRARY DESTINATION libexec/openclkit)
endif()
