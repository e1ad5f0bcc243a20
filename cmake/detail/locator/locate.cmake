# Finds the system's OpenCL and defines the OpenCLKit:: targets.

function(_openclkit_define_targets)
  find_path(headers CL/opencl.hpp NO_CACHE)
  find_library(library OpenCL NO_CACHE)
  if(NOT headers OR NOT library)
    set(OpenCLKit_FOUND FALSE PARENT_SCOPE)
    set(OpenCLKit_NOT_FOUND_MESSAGE "OpenCLKit: no OpenCL SDK was found." PARENT_SCOPE)
    return()
  endif()
  set(OpenCLKit_FOUND TRUE PARENT_SCOPE)
  if(TARGET OpenCLKit::Headers)
    return()
  endif()
  set(scope "")
  if(_openclkit_from_source)
    set(scope GLOBAL)
  endif()
  foreach(
    name
    IN
    ITEMS Headers OpenCL Dynamic CLHPP Runtime
  )
    add_library(OpenCLKit::${name} INTERFACE IMPORTED ${scope})
  endforeach()
  add_library(_openclkit_bindings INTERFACE IMPORTED ${scope})
  file(GLOB own_headers "${_openclkit_root}/include")
  target_include_directories(OpenCLKit::Headers INTERFACE "${headers}" ${own_headers})
  target_compile_definitions(OpenCLKit::Headers INTERFACE CL_TARGET_OPENCL_VERSION=120)
  target_link_libraries(OpenCLKit::OpenCL INTERFACE OpenCLKit::Headers "${library}")
  target_link_libraries(OpenCLKit::Dynamic INTERFACE OpenCLKit::Headers "${library}")
  target_link_libraries(_openclkit_bindings INTERFACE OpenCLKit::Headers)
  target_compile_definitions(
    _openclkit_bindings
    INTERFACE CL_HPP_TARGET_OPENCL_VERSION=120 CL_HPP_MINIMUM_OPENCL_VERSION=120
  )
  target_link_libraries(OpenCLKit::CLHPP INTERFACE _openclkit_bindings OpenCLKit::OpenCL)
  target_link_libraries(OpenCLKit::Runtime INTERFACE OpenCLKit::CLHPP)
  target_compile_features(OpenCLKit::Runtime INTERFACE cxx_std_17)
endfunction()

macro(_openclkit_locate)
  _openclkit_define_targets()
endmacro()
