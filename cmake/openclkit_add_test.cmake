include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/detail/testing/arguments.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/testing/probe.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/testing/program.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/testing/resources.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/testing/tracer.cmake")

#[[
openclkit_add_test(NAME <name> COMMAND <target or program> [<arg>...]
                   [DEVICE any|gpu|cpu] [EACH_DEVICE] [OCLGRIND] [NO_LEAKS]
                   [LABELS <label>...] [WORKING_DIRECTORY <dir>])

Adds a CTest test that finds its device when it runs and hands it to the program in OPENCLKIT_DEVICE. A test whose
device is absent is skipped, or fails if OPENCLKIT_REQUIRE_DEVICE=1 is in the environment. See docs/testing.md.
#]]
function(openclkit_add_test)
  cmake_parse_arguments(
    PARSE_ARGV 0
    arg
    "EACH_DEVICE;OCLGRIND;NO_LEAKS"
    "NAME;DEVICE;WORKING_DIRECTORY"
    "COMMAND;LABELS"
  )
  _openclkit_check_test_arguments()
  if(NOT DEFINED arg_DEVICE)
    set(arg_DEVICE any)
  endif()

  # A list cannot hold every argument, so they go to add_test() as code, straight from this call.
  set(keywords "^(EACH_DEVICE|OCLGRIND|NO_LEAKS|NAME|DEVICE|WORKING_DIRECTORY|LABELS)$")
  set(previous "")
  set(in_command FALSE)
  set(program_arguments "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE ${last})
    if(in_command AND NOT ARGV${index} MATCHES "${keywords}")
      string(APPEND program_arguments " \"\${ARGV${index}}\"")
    elseif(previous STREQUAL "COMMAND")
      set(program "${ARGV${index}}")
      set(in_command TRUE)
    else()
      set(in_command FALSE)
    endif()
    set(previous "${ARGV${index}}")
  endforeach()

  _openclkit_host_program(test runner runner_depends)
  _openclkit_add_probes("${program}" "${runner_depends}")
  _openclkit_resolve_test_program("${program}" tested)

  set(options "--device=${arg_DEVICE}")
  set(labels opencl ${arg_LABELS})
  if(NOT arg_DEVICE STREQUAL "any")
    list(APPEND labels ${arg_DEVICE})
  endif()
  if(arg_EACH_DEVICE)
    list(APPEND options --each-device)
  endif()
  if(arg_OCLGRIND)
    list(APPEND options --oclgrind)
    list(APPEND labels oclgrind)
  endif()
  if(arg_NO_LEAKS)
    _openclkit_test_tracer(tracer)
    list(APPEND options "--tracer=${tracer}")
    list(APPEND labels no_leaks)
  endif()
  if(NOT DEFINED arg_WORKING_DIRECTORY)
    set(arg_WORKING_DIRECTORY "${tested_directory}")
  endif()

  set(test [[NAME "${arg_NAME}" WORKING_DIRECTORY "${arg_WORKING_DIRECTORY}"]])
  set(
    command
    [["${runner}" ${options} "--probe=${tested_probe}" "--launcher=${tested_launcher}" -- "${tested_file}"]]
  )
  cmake_language(EVAL CODE "add_test(${test} COMMAND ${command} ${program_arguments})")
  set_tests_properties(
    "${arg_NAME}"
    PROPERTIES LABELS "${labels}" SKIP_RETURN_CODE 77 FAIL_REGULAR_EXPRESSION "OpenCLKit: test failed:"
  )
  if(NOT arg_DEVICE STREQUAL "cpu" AND NOT arg_OCLGRIND AND NOT arg_EACH_DEVICE)
    _openclkit_allocate_gpu("${arg_NAME}" "${runner}")
  endif()
endfunction()
