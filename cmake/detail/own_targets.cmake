include_guard(GLOBAL)

# Gives one of the kit's own targets its language level and warnings. Templates and samples do not use it.
function(_openclkit_own_target target)
  set_target_properties(
    ${target}
    PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF FOLDER OpenCLKit
  )
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /permissive- /EHsc /bigobj)
    set(warnings /W4)
    set(as_errors /WX)
  else()
    set(
      warnings
      -Wall
      -Wextra
      -Wpedantic
      -Wshadow
      -Wconversion
      -Wno-sign-conversion
    )
    set(as_errors -Werror)
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
  endif()
  if(OpenCLKit_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE ${warnings} ${as_errors})
  endif()
  get_target_property(type ${target} TYPE)
  if(MINGW AND NOT type STREQUAL "STATIC_LIBRARY")
    # The programs must start where MinGW's own DLLs are not on the PATH.
    target_link_options(${target} PRIVATE -static)
  endif()
endfunction()
