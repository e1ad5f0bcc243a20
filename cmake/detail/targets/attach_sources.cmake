# The kit has no library for the target. Whatever links one of its targets compiles the sources that it needs.

include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/../support/languages.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../support/project.cmake")

# _openclkit_attach_loader(<imported interface target>)
#
# The caller adds OpenCL's headers.
function(_openclkit_attach_loader target)
  get_property(kit_root GLOBAL PROPERTY _openclkit_root)
  _openclkit_attach_source(${target} loader/dynamic OPENCLKIT_DYNAMIC=1)
  set_property(
    TARGET ${target}
    APPEND
    PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${kit_root}/src/loader/include"
  )
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${CMAKE_DL_LIBS})
endfunction()

# _openclkit_attach_runtime(<imported target>)
#
# The caller adds OpenCL, and the kit's headers.
function(_openclkit_attach_runtime target)
  _openclkit_attach_source(${target} runtime/runtime OPENCLKIT_RUNTIME=1)
endfunction()

# _openclkit_attach_source(<imported target> <path below src, with no extension> <definition that announces it>)
function(_openclkit_attach_source target stem definition)
  get_property(kit_root GLOBAL PROPERTY _openclkit_root)
  set(stem "${kit_root}/src/${stem}")
  # The compiler's id is empty in a consumer's directory where that language is off.
  set(has_c "$<BOOL:$<C_COMPILER_ID>>")
  set(wants_cxx "$<AND:$<BOOL:$<CXX_COMPILER_ID>>,$<BOOL:$<TARGET_PROPERTY:_OPENCLKIT_HAS_CXX_SOURCES>>>")
  set(as_cxx "$<OR:$<NOT:${has_c}>,${wants_cxx}>")
  set_property(
    TARGET ${target}
    APPEND
    PROPERTY INTERFACE_SOURCES "$<${as_cxx}:${stem}.cpp>" "$<$<NOT:${as_cxx}>:${stem}.c>"
  )
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS ${definition})
  if(UNIX AND NOT APPLE AND NOT ANDROID)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES -pthread)
  endif()
  _openclkit_at_project_end(_openclkit_fit_sources)
endfunction()

# _openclkit_fit_sources()
#
# A target's flags often suit one language only (-std=c++17), so the sources take the language of the target's
# own, which no generator expression can tell. They also stay out of unity builds and precompiled headers.
function(_openclkit_fit_sources)
  get_property(kit_root GLOBAL PROPERTY _openclkit_root)
  _openclkit_directories_below(directories "${CMAKE_SOURCE_DIR}")
  foreach(source IN ITEMS loader/dynamic.c loader/dynamic.cpp runtime/runtime.c runtime/runtime.cpp)
    set_source_files_properties(
      "${kit_root}/src/${source}"
      DIRECTORY ${directories}
      PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON SKIP_LINTING ON SKIP_AUTOGEN ON
    )
  endforeach()
  # The project's own C may be C90.
  if(NOT MSVC)
    set_source_files_properties(
      "${kit_root}/src/runtime/runtime.c"
      DIRECTORY ${directories}
      PROPERTIES COMPILE_OPTIONS "$<$<C_COMPILER_ID:GNU,Clang,AppleClang,IntelLLVM>:-std=gnu99>"
    )
  endif()
  _openclkit_project_targets(targets ".")
  foreach(target IN LISTS targets)
    _openclkit_has_cxx_sources(has_cxx_sources ${target})
    if(has_cxx_sources)
      set_property(TARGET ${target} PROPERTY _OPENCLKIT_HAS_CXX_SOURCES TRUE)
    endif()
  endforeach()
endfunction()
