# OpenCL for the kit's own programs. They need Khronos's whole set of headers, which NVIDIA's SDK and Apple's
# framework lack, and they link no library, so the SDK that was found plays no part.

include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/gather_khronos.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../detail/targets/attach_sources.cmake")

# _openclkit_add_own_opencl(<include folder>)
#
# Defines _openclkit_own_headers, and _openclkit_own_loader, which adds the runtime and opens the library at run time.
function(_openclkit_add_own_opencl khronos)
  add_library(_openclkit_own_headers INTERFACE IMPORTED)
  target_include_directories(_openclkit_own_headers INTERFACE "${khronos}")
  if(APPLE)
    # There opencl.hpp asks for the framework's header.
    set(aliases "${CMAKE_BINARY_DIR}/_openclkit/own-aliases")
    file(CONFIGURE OUTPUT "${aliases}/OpenCL/opencl.h" CONTENT "#include <CL/opencl.h>\n")
    target_include_directories(_openclkit_own_headers INTERFACE "${aliases}")
  endif()
  target_compile_definitions(
    _openclkit_own_headers
    INTERFACE CL_TARGET_OPENCL_VERSION=120 CL_HPP_TARGET_OPENCL_VERSION=120 CL_HPP_MINIMUM_OPENCL_VERSION=120
  )
  add_library(_openclkit_own_loader INTERFACE IMPORTED)
  target_link_libraries(_openclkit_own_loader INTERFACE _openclkit_own_headers)
  target_include_directories(_openclkit_own_loader INTERFACE "${PROJECT_SOURCE_DIR}/include")
  _openclkit_attach_loader(_openclkit_own_loader)
  _openclkit_attach_runtime(_openclkit_own_loader)
endfunction()

# An install must have Khronos's headers, since it carries a copy of them.
function(_openclkit_add_own_opencl_for_install)
  _openclkit_khronos_headers(khronos problem)
  if(khronos STREQUAL "")
    message(FATAL_ERROR "OpenCLKit: the kit's programs need Khronos's headers, but ${problem}.")
  endif()
  _openclkit_add_own_opencl("${khronos}")
endfunction()

# In a parent project only the tracer needs OpenCL, and few use that, so nothing is downloaded for its sake. An SDK
# that gave no cause for a download has opencl.hpp, and is new enough.
function(_openclkit_add_own_opencl_for_parent)
  _openclkit_find_khronos_headers(c_headers cpp_headers)
  get_property(gathered_from GLOBAL PROPERTY _openclkit_khronos_origin)
  if(c_headers OR gathered_from)
    _openclkit_khronos_headers(khronos problem)
    _openclkit_add_own_opencl("${khronos}")
  elseif(TARGET OpenCLKit::Headers)
    add_library(_openclkit_own_headers INTERFACE IMPORTED)
    target_link_libraries(_openclkit_own_headers INTERFACE OpenCLKit::Headers)
  endif()
endfunction()
