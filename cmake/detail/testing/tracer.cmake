include_guard(GLOBAL)

# _openclkit_test_tracer(<result> <public function>)
#
# Sets <result> to the library that finds leaks and overruns. A kit that is used from source builds it with the probes.
function(_openclkit_test_tracer result function)
  _openclkit_builds_for_host(native)
  if(NOT native)
    message(
      FATAL_ERROR
      "OpenCLKit: ${function} cannot take SANITIZE or NO_LEAKS in a cross build, because the tracer runs inside the "
      "program and is built for the host. Give it only where CMAKE_CROSSCOMPILING is false."
    )
  endif()
  if(TARGET _openclkit_tracer)
    add_dependencies(_openclkit_probe_library _openclkit_tracer)
    set(${result} "$<TARGET_FILE:_openclkit_tracer>" PARENT_SCOPE)
    return()
  endif()
  get_property(root GLOBAL PROPERTY _openclkit_root)
  get_filename_component(folder "${root}/../../libexec/openclkit" ABSOLUTE)
  set(${result} "${folder}/openclkit-tracer${CMAKE_SHARED_MODULE_SUFFIX}" PARENT_SCOPE)
endfunction()
