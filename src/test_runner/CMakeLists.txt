add_executable(
  _openclkit_test
  devices.cpp
  googletest.cpp
  main.cpp
  oclgrind.cpp
  options.cpp
  run.cpp
)
target_link_libraries(_openclkit_test PRIVATE _openclkit_support _openclkit_trace_session)
set_target_properties(
  _openclkit_test
  PROPERTIES OUTPUT_NAME openclkit-test RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/openclkit"
)
_openclkit_own_target(_openclkit_test COLD)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND TARGET _openclkit_own_headers)
  add_subdirectory(shim)
endif()

if(PROJECT_IS_TOP_LEVEL)
  install(TARGETS _openclkit_test RUNTIME DESTINATION libexec/openclkit)
endif()

# The command loads OpenCL for itself, so its tests need a probe that is built as the command is.
if(PROJECT_IS_TOP_LEVEL AND OpenCLKit_BUILD_CLI)
  add_executable(_openclkit_probe probe.c)
  target_link_libraries(_openclkit_probe PRIVATE _openclkit_own_loader)
  target_compile_definitions(_openclkit_probe PRIVATE OPENCLKIT_DETAIL_DEVICES_ONLY)
  set_target_properties(
    _openclkit_probe
    PROPERTIES OUTPUT_NAME openclkit-probe RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/openclkit"
  )
  _openclkit_own_target(_openclkit_probe)
  install(TARGETS _openclkit_probe RUNTIME DESTINATION libexec/openclkit)
endif()
