# The imported targets. A <scope> is GLOBAL, or empty for targets of this directory and those below it.

include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/attach_sources.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/fully_static.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/own_versions.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/shims.cmake")

# _openclkit_define_targets(<search> <whether the kit is used from source>)
function(_openclkit_define_targets search from_source)
  set(scope "")
  if(from_source)
    set(scope GLOBAL)
  endif()
  _openclkit_define_header_targets(${search} "${scope}")
  _openclkit_add_dynamic_target(OpenCLKit::Dynamic "${scope}")
  target_link_libraries(OpenCLKit::Dynamic INTERFACE OpenCLKit::Headers)
  _openclkit_attach_runtime(OpenCLKit::Dynamic)

  _openclkit_loads_at_run_time(dynamic ${search})
  if(dynamic)
    add_library(OpenCLKit::OpenCL INTERFACE IMPORTED ${scope})
    target_link_libraries(OpenCLKit::OpenCL INTERFACE OpenCLKit::Dynamic)
  else()
    _openclkit_add_linked_target(OpenCLKit::OpenCL ${search} "${scope}")
    target_link_libraries(OpenCLKit::OpenCL INTERFACE OpenCLKit::Headers)
    _openclkit_library_serves_runtime(serves ${search})
    if(serves)
      _openclkit_attach_runtime(OpenCLKit::OpenCL)
    endif()
  endif()

  add_library(OpenCLKit::CLHPP INTERFACE IMPORTED ${scope})
  target_link_libraries(OpenCLKit::CLHPP INTERFACE _openclkit_bindings OpenCLKit::OpenCL)
  target_compile_features(OpenCLKit::CLHPP INTERFACE cxx_std_11)
  add_library(OpenCLKit::Runtime INTERFACE IMPORTED ${scope})
  target_link_libraries(OpenCLKit::Runtime INTERFACE OpenCLKit::CLHPP)
  target_compile_features(OpenCLKit::Runtime INTERFACE cxx_std_17)

  _openclkit_recall(${search} chosen)
  _openclkit_recall(${chosen} library kind)
  _openclkit_watch_for_static_users(${search} dynamic OpenCLKit::Dynamic)
  _openclkit_watch_for_static_users(${search} "${kind}" OpenCLKit::OpenCL OpenCLKit::CLHPP OpenCLKit::Runtime)
  _openclkit_watch_for_static_users(${search} "${kind}" ${library})
endfunction()

# _openclkit_library_serves_runtime(<out> <search>)
#
# A library that lacks some of OpenCL 1.2 gets no runtime, so that programs which do not use it still link. A
# framework or a target shows no names, and counts as whole.
function(_openclkit_library_serves_runtime out search)
  _openclkit_recall(${search} chosen)
  _openclkit_recall(${chosen} library)
  set(names "")
  if(EXISTS "${library}" AND NOT IS_DIRECTORY "${library}")
    file(
      STRINGS "${library}"
      script
      REGEX "^(GROUP|INPUT) *\\("
      LIMIT_INPUT 4096
      LIMIT_COUNT 1
      ENCODING UTF-8
    )
    if(script MATCHES "\"(/[^\"]+)\"|(/[^ )]+)")
      set(library "${CMAKE_MATCH_1}${CMAKE_MATCH_2}")
    endif()
  endif()
  if(EXISTS "${library}" AND NOT IS_DIRECTORY "${library}")
    file(STRINGS "${library}" names REGEX "clGetPlatformIDs|clEnqueueFillBuffer")
  endif()
  set(${out} TRUE PARENT_SCOPE)
  if(names MATCHES "clGetPlatformIDs" AND NOT names MATCHES "clEnqueueFillBuffer")
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# _openclkit_define_header_targets(<search> <scope>)
#
# OpenCLKit::Headers, and _openclkit_bindings: opencl.hpp with either kind of linking.
function(_openclkit_define_header_targets search scope)
  _openclkit_recall(${search} chosen)
  _openclkit_recall(${chosen} include bindings)
  _openclkit_yielding_definitions(c_definitions cpp_definitions ${search})
  _openclkit_include_folders(c_folders ${search} "${include}")
  if(bindings)
    _openclkit_include_folders(cpp_folders ${search} "${bindings}")
    _openclkit_shims_before(shims ${search} "${bindings}")
    list(PREPEND cpp_folders "${shims}")
  else()
    set(cpp_folders "${CMAKE_BINARY_DIR}/_openclkit/no-bindings")
    _openclkit_reason(reason ${chosen})
    string(REGEX REPLACE "[\"\\]" "'" reason "${reason}")
    file(
      CONFIGURE
      OUTPUT "${cpp_folders}/CL/opencl.hpp"
      CONTENT "#error \"OpenCLKit's SDK: @reason@\"\n"
      @ONLY
    )
  endif()

  # A new opencl.hpp fails on old C headers, so whoever gets the kit's must not see the SDK's, in whatever
  # order the targets are linked. Of the properties that tell, only the definitions reach object libraries.
  if(bindings AND NOT bindings STREQUAL include)
    list(APPEND cpp_definitions OPENCLKIT_DETAIL_KIT_HEADERS)
    set(has_kit_headers "$<IN_LIST:OPENCLKIT_DETAIL_KIT_HEADERS,$<TARGET_PROPERTY:COMPILE_DEFINITIONS>>")
    # One condition for all the folders: CMake answers it only the first time that it is asked.
    set(c_folders "$<$<NOT:${has_kit_headers}>:${c_folders}>")
  elseif(bindings)
    list(PREPEND c_folders "${shims}")
  endif()

  get_property(kit_root GLOBAL PROPERTY _openclkit_root)
  add_library(OpenCLKit::Headers INTERFACE IMPORTED ${scope})
  set_target_properties(
    OpenCLKit::Headers
    PROPERTIES
      INTERFACE_INCLUDE_DIRECTORIES "${c_folders};${kit_root}/include"
      INTERFACE_COMPILE_DEFINITIONS "${c_definitions}"
      _OPENCLKIT_CHOICE ${search}
  )
  add_library(_openclkit_bindings INTERFACE IMPORTED ${scope})
  set_target_properties(
    _openclkit_bindings
    PROPERTIES
      INTERFACE_INCLUDE_DIRECTORIES "${cpp_folders}"
      INTERFACE_COMPILE_DEFINITIONS "${cpp_definitions}"
      INTERFACE_LINK_LIBRARIES OpenCLKit::Headers
  )
endfunction()

# _openclkit_add_dynamic_target(<name> <scope>)
function(_openclkit_add_dynamic_target name scope)
  add_library(${name} INTERFACE IMPORTED ${scope})
  _openclkit_attach_loader(${name})
  _openclkit_set_link_kind(${name} dynamic)
endfunction()

# _openclkit_add_linked_target(<name> <search> <scope>)
function(_openclkit_add_linked_target name search scope)
  _openclkit_recall(${search} chosen)
  _openclkit_recall(${chosen} library debug_library dll debug_dll kind link_target system_libraries)
  if(link_target)
    add_library(${name} INTERFACE IMPORTED ${scope})
    target_link_libraries(${name} INTERFACE ${link_target})
  elseif(kind STREQUAL "framework")
    add_library(${name} INTERFACE IMPORTED ${scope})
    target_link_libraries(${name} INTERFACE "${library}")
  elseif(dll)
    # As SHARED, the DLL also shows in $<TARGET_RUNTIME_DLLS>.
    add_library(${name} SHARED IMPORTED ${scope})
    set_target_properties(${name} PROPERTIES IMPORTED_IMPLIB "${library}" IMPORTED_LOCATION "${dll}")
    if(debug_library AND debug_dll)
      set_target_properties(
        ${name}
        PROPERTIES IMPORTED_IMPLIB_DEBUG "${debug_library}" IMPORTED_LOCATION_DEBUG "${debug_dll}"
      )
    elseif(debug_library)
      set_target_properties(
        ${name}
        PROPERTIES IMPORTED_IMPLIB_DEBUG "${debug_library}" IMPORTED_LOCATION_DEBUG "${dll}"
      )
    endif()
  else()
    add_library(${name} UNKNOWN IMPORTED ${scope})
    set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${library}")
    if(debug_library)
      set_target_properties(${name} PROPERTIES IMPORTED_LOCATION_DEBUG "${debug_library}")
    endif()
  endif()
  target_link_libraries(${name} INTERFACE ${system_libraries})
  _openclkit_set_link_kind(${name} library)
  if(dll AND OpenCLKit_COPY_DLL)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/dll.cmake")
    _openclkit_schedule_dll_copy(${dll} ${debug_dll})
  endif()
endfunction()

# _openclkit_set_link_kind(<target> <library|dynamic>)
#
# CMake then refuses a program that has both kinds.
function(_openclkit_set_link_kind name kind)
  set_target_properties(
    ${name}
    PROPERTIES COMPATIBLE_INTERFACE_STRING OPENCLKIT_LINK INTERFACE_OPENCLKIT_LINK ${kind}
  )
endfunction()
