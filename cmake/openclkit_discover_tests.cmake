include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/detail/testing/discover.cmake")

#[=[
openclkit_discover_tests(<target> [NAME <prefix>] [COMMAND <target or program> [<arg>...]]
                         [DEVICE any|gpu|cpu] [EACH_DEVICE] [OCLGRIND] [SANITIZE] [NO_LEAKS] [NO_TIME_LIMIT]
                         [LABELS <label>...] [WORKING_DIRECTORY <dir>] [PROPERTIES <name> <value>...])

Makes each case of a GoogleTest program a test like those of openclkit_add_test. The cases are listed each time that
CTest starts, so the build never runs the program. See docs/testing.md.
#]=]
function(openclkit_discover_tests target)
  if(target MATCHES "^([A-Z_]+|)$" AND NOT TARGET "${target}")
    message(
      FATAL_ERROR
      "OpenCLKit: openclkit_discover_tests takes a GoogleTest program's target first, not \"${target}\"."
    )
  endif()
  _openclkit_argv_references(given ${ARGC})
  cmake_language(EVAL CODE "_openclkit_read_test_call(call openclkit_discover_tests ${given})")
  _openclkit_discover_cases("${target}" ${call})
endfunction()
