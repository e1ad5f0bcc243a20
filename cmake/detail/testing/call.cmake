# Reads a call of openclkit_add_test or openclkit_discover_tests.

include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/../support/record.cmake")

# _openclkit_as_code(<out> <text>)
#
# CMake code, with a space in front, for one argument that is exactly the text. A list cannot hold every argument, so a
# test's command is kept as such code.
function(_openclkit_as_code out text)
  set(level "=")
  while("${text}]" MATCHES "]${level}]")
    string(APPEND level "=")
  endwhile()
  set(${out} " [${level}[\n${text}]${level}]" PARENT_SCOPE)
endfunction()

# _openclkit_argv_references(<out> <count>)
#
# Code that passes a function's own <count> arguments on, one by one.
function(_openclkit_argv_references out count)
  set(code "")
  set(index 0)
  while(index LESS count)
    string(APPEND code " \"\${ARGV${index}}\"")
    math(EXPR index "${index} + 1")
  endwhile()
  set(${out} "${code}" PARENT_SCOPE)
endfunction()

# _openclkit_read_test_call(<out> <public function> <its arguments>...)
#
# Refuses a wrong call, or sets <out> to a record with these fields:
#   function                           the public function's name
#   name, device, directory, labels    as given, or empty; the device is `any` by default
#   each_device, oclgrind, no_leaks    TRUE or FALSE, as are sanitize and no_time_limit
#   no_time_limit                      likewise
#   program                            the first word of COMMAND, or the target to discover tests in
#   arguments, properties              the rest of COMMAND, and PROPERTIES, as code
function(_openclkit_read_test_call out function)
  set(
    flags
    EACH_DEVICE
    OCLGRIND
    SANITIZE
    NO_LEAKS
    NO_TIME_LIMIT
  )
  set(values NAME DEVICE WORKING_DIRECTORY)
  set(lists COMMAND LABELS)
  set(first 2)
  set(program "")
  if(function STREQUAL "openclkit_discover_tests")
    list(APPEND lists PROPERTIES)
    set(first 3)
    set(program "${ARGV2}")
  endif()
  # No cache variable has this prefix, and one would show through where a keyword is absent.
  cmake_parse_arguments(PARSE_ARGV ${first} _openclkit_arg "${flags}" "${values}" "${lists}")
  set(keywords ${flags} ${values} ${lists})

  set(section "")
  set(arguments "")
  set(properties "")
  set(property_words 0)
  set(index ${first})
  while(index LESS ARGC)
    set(word "${ARGV${index}}")
    _openclkit_as_code(code "${word}")
    if(word IN_LIST keywords AND NOT (word STREQUAL "COMMAND" AND section STREQUAL "arguments"))
      set(section ${word})
    elseif(section STREQUAL "COMMAND")
      set(program "${word}")
      set(section arguments)
    elseif(section STREQUAL "arguments")
      string(APPEND arguments "${code}")
    elseif(section STREQUAL "PROPERTIES")
      string(APPEND properties "${code}")
      math(EXPR property_words "${property_words} + 1")
    endif()
    math(EXPR index "${index} + 1")
  endwhile()

  set(name "${_openclkit_arg_NAME}")
  set(device any)
  if(DEFINED _openclkit_arg_DEVICE)
    set(device "${_openclkit_arg_DEVICE}")
  endif()
  set(directory "${_openclkit_arg_WORKING_DIRECTORY}")
  set(labels "${_openclkit_arg_LABELS}")
  set(each_device ${_openclkit_arg_EACH_DEVICE})
  set(oclgrind ${_openclkit_arg_OCLGRIND})
  set(sanitize ${_openclkit_arg_SANITIZE})
  set(no_leaks ${_openclkit_arg_NO_LEAKS})
  set(no_time_limit ${_openclkit_arg_NO_TIME_LIMIT})
  _openclkit_new_record(call)
  _openclkit_store(${call} function name device directory labels each_device oclgrind no_leaks)
  _openclkit_store(${call} sanitize no_time_limit program arguments properties)
  _openclkit_check_test_call(
    ${call}
    "${_openclkit_arg_UNPARSED_ARGUMENTS}"
    "${_openclkit_arg_KEYWORDS_MISSING_VALUES}"
    ${property_words}
  )
  set(${out} ${call} PARENT_SCOPE)
endfunction()

# _openclkit_check_test_call(<call> <stray words> <keywords with no value> <number of words after PROPERTIES>)
function(_openclkit_check_test_call call stray empty property_words)
  _openclkit_recall(${call} function name program device oclgrind each_device sanitize)
  # A list may well be empty, as in LABELS ${extra}.
  list(REMOVE_ITEM empty LABELS PROPERTIES)
  if(NOT stray STREQUAL "")
    list(JOIN stray " " stray)
    set(problem "does not know \"${stray}\". The program and its arguments go after COMMAND.")
  elseif(NOT empty STREQUAL "")
    list(JOIN empty " and " empty)
    set(problem "needs a value after ${empty}.")
  elseif(program STREQUAL "" OR (name STREQUAL "" AND function STREQUAL "openclkit_add_test"))
    set(problem "needs NAME <name> and COMMAND <target or program>.")
  elseif(NOT device MATCHES "^(any|gpu|cpu)$")
    set(problem "takes DEVICE any, gpu or cpu, not \"${device}\". OPENCLKIT_DEVICE picks a device by name.")
  elseif(oclgrind AND device STREQUAL "gpu")
    set(problem "cannot take DEVICE gpu with OCLGRIND: Oclgrind is a simulator on the CPU. Make two tests.")
  elseif(oclgrind AND each_device)
    set(problem "cannot take EACH_DEVICE with OCLGRIND: Oclgrind has one device. Make two tests.")
  elseif(oclgrind AND sanitize)
    set(
      problem
      "cannot take SANITIZE with OCLGRIND: it would hide bad accesses from Oclgrind. Make two tests."
    )
  elseif(property_words MATCHES "[13579]$")
    set(problem "needs a value after each name in PROPERTIES. Put a list in quotes.")
  else()
    return()
  endif()
  message(FATAL_ERROR "OpenCLKit: ${function} ${problem}")
endfunction()
