include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/../kernels/tools.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/call.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/probe.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/program.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/resources.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tracer.cmake")

# _openclkit_plan_test(<out> <call>)
#
# Adds the targets that the call's tests need. <call> is from _openclkit_read_test_call. Sets <out> to a record whose
# fields are code, with generator expressions:
#   runner       the test runner and its options
#   command      what follows those: --, the program and its arguments
#   directory    the working directory
#   properties   the test's other properties, for set_tests_properties
function(_openclkit_plan_test out call)
  _openclkit_recall(${call} function device directory labels each_device oclgrind no_leaks program arguments)
  _openclkit_host_program(test runner_file runner_depends)
  _openclkit_add_probes(${function} "${program}" "${runner_depends}")
  _openclkit_resolve_test_program(tested "${program}")

  set(runner "")
  foreach(
    word
    IN
    ITEMS "${runner_file}" "--probe=${tested_probe}" "--launcher=${tested_launcher}" "--device=${device}"
  )
    _openclkit_as_code(code "${word}")
    string(APPEND runner "${code}")
  endforeach()
  list(PREPEND labels opencl)
  if(NOT device STREQUAL "any")
    list(APPEND labels ${device})
  endif()
  if(each_device)
    string(APPEND runner " --each-device")
  endif()
  if(oclgrind)
    string(APPEND runner " --oclgrind")
    list(APPEND labels oclgrind)
    # A kit that is used from source builds it only for such tests.
    if(TARGET _openclkit_oclgrind_shim)
      add_dependencies(_openclkit_probe_library _openclkit_oclgrind_shim)
    endif()
  endif()
  _openclkit_recall(${call} sanitize)
  if(no_leaks OR sanitize)
    _openclkit_test_tracer(tracer ${function})
    _openclkit_as_code(tracer "--tracer=${tracer}")
    string(APPEND runner "${tracer} \"--link=${tested_link}\"")
  endif()
  if(no_leaks)
    string(APPEND runner " --no-leaks")
    list(APPEND labels no_leaks)
  endif()
  if(sanitize)
    _openclkit_kernels_find_clang(clang)
    _openclkit_as_code(clang "--sanitize=${clang}")
    string(APPEND runner "${clang}")
    list(APPEND labels sanitize)
  endif()

  _openclkit_as_code(file "${tested_file}")
  set(command " --${file}${arguments}")

  if(directory STREQUAL "")
    set(directory "${tested_directory}")
  elseif(NOT directory MATCHES "^\\$<")
    cmake_path(ABSOLUTE_PATH directory BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
  _openclkit_as_code(directory "${directory}")

  _openclkit_as_code(labels "${labels}")
  set(properties " LABELS${labels} SKIP_RETURN_CODE 77 FAIL_REGULAR_EXPRESSION \"OpenCLKit: test failed:\"")
  # A kernel that never ends would hold its device for ever. include(CTest) sets this variable, to 1500 by default.
  _openclkit_recall(${call} no_time_limit)
  if(NOT no_time_limit)
    set(seconds 1500)
    if(DART_TESTING_TIMEOUT MATCHES "^[0-9]+$")
      set(seconds ${DART_TESTING_TIMEOUT})
    endif()
    string(APPEND properties " TIMEOUT ${seconds}")
  endif()
  if(NOT device STREQUAL "cpu" AND NOT oclgrind AND NOT each_device)
    _openclkit_offer_gpus("${runner_file}")
    string(APPEND properties " RESOURCE_GROUPS openclkit_gpus:1")
  endif()

  _openclkit_new_record(plan)
  _openclkit_store(${plan} runner command directory properties)
  set(${out} ${plan} PARENT_SCOPE)
endfunction()
