foreach(kind IN ITEMS OpenCL Dynamic)
  add_executable(traced_${kind} traced.c)
  target_link_libraries(traced_${kind} PRIVATE OpenCLKit::${kind} -pthread)
  target_compile_options(traced_${kind} PRIVATE -g -O0)
  set_target_properties(traced_${kind} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
  _openclkit_own_target(traced_${kind})
endforeach()

_openclkit_add_scenario(trace test_trace.py LABELS device)
_openclkit_add_scenario(trace_any_program test_any_program.py ARGUMENTS HowItGetsOpenCL OnPocl CommandLine Debians)
_openclkit_add_scenario(trace_samples test_any_program.py ARGUMENTS Samples LABELS device FIXTURES built_samples)
_openclkit_add_scenario(
  trace_on_windows
  test_trace_on_windows.py
  LABELS windows
  FIXTURES windows_kit
  ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support:${PROJECT_SOURCE_DIR}/tests/windows"
)
