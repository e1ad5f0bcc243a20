include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/detail/testing/plan.cmake")

#[[
openclkit_add_test(NAME <name> COMMAND <target or program> [<arg>...]
                   [DEVICE any|gpu|cpu] [EACH_DEVICE] [OCLGRIND] [SANITIZE] [NO_LEAKS] [NO_TIME_LIMIT]
                   [LABELS <label>...] [WORKING_DIRECTORY <dir>])

Adds a CTest test that finds its device when it runs and hands it to the program in OPENCLKIT_DEVICE. It is skipped
if the machine has only other kinds of device, and fails if it has no driver. See docs/testing.md.
#]]
function(openclkit_add_test)
  _openclkit_argv_references(given ${ARGC})
  cmake_language(EVAL CODE "_openclkit_read_test_call(call openclkit_add_test ${given})")
  _openclkit_plan_test(plan ${call})
  _openclkit_recall(${call} name)
  _openclkit_recall(${plan} runner command directory properties)
  _openclkit_as_code(name "${name}")
  cmake_language(EVAL CODE "add_test(NAME${name} WORKING_DIRECTORY${directory} COMMAND${runner}${command})")
  cmake_language(EVAL CODE "set_tests_properties(${name} PROPERTIES${properties})")
endfunction()
