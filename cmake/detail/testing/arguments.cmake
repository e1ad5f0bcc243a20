include_guard(GLOBAL)

# Refuses a wrong call of openclkit_add_test, whose parsed arg_* variables it reads.
function(_openclkit_check_test_arguments)
  # A list may well be empty, as in LABELS ${extra}.
  list(REMOVE_ITEM arg_KEYWORDS_MISSING_VALUES LABELS)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    list(JOIN arg_UNPARSED_ARGUMENTS " " stray)
    set(problem "does not know \"${stray}\". The program and its arguments go after COMMAND.")
  elseif(arg_KEYWORDS_MISSING_VALUES)
    list(JOIN arg_KEYWORDS_MISSING_VALUES " and " empty)
    set(problem "needs a value after ${empty}.")
  elseif("${arg_NAME}" STREQUAL "" OR "${arg_COMMAND}" STREQUAL "")
    set(problem "needs NAME <name> and COMMAND <target or program>.")
  elseif(DEFINED arg_DEVICE AND NOT arg_DEVICE MATCHES "^(any|gpu|cpu)$")
    set(
      problem
      "takes DEVICE any, gpu or cpu, not \"${arg_DEVICE}\". OPENCLKIT_DEVICE picks a device by name."
    )
  elseif(arg_OCLGRIND AND arg_DEVICE STREQUAL "gpu")
    set(problem "cannot take DEVICE gpu with OCLGRIND: Oclgrind is a simulator on the CPU. Make two tests.")
  elseif(arg_OCLGRIND AND arg_EACH_DEVICE)
    set(problem "cannot take EACH_DEVICE with OCLGRIND: Oclgrind has one device. Make two tests.")
  else()
    return()
  endif()
  message(FATAL_ERROR "OpenCLKit: openclkit_add_test ${problem}")
endfunction()
