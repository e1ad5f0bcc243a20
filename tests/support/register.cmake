find_package(GTest REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

set(
  OpenCLKit_TEST_TOOLS
  "${PROJECT_SOURCE_DIR}/build/tools"
  CACHE PATH
  "Where scripts/setup puts the tests' tools"
)

# Every scenario uses an install that was moved, to a path with a space and Chinese characters.
set(_openclkit_test_prefix "${PROJECT_BINARY_DIR}/moved kit 安装")

# _openclkit_add_unit_test(<name> SOURCES <file>... [LIBRARIES <target>...] [LABELS <label>...])
# A GoogleTest program, test_<name>, as one CTest test: a process per case would start the driver each time.
function(_openclkit_add_unit_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;LABELS")
  add_executable(test_${name} ${arg_SOURCES})
  target_link_libraries(test_${name} PRIVATE ${arg_LIBRARIES} GTest::gtest GTest::gtest_main)
  _openclkit_own_target(test_${name})
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES LABELS "unit;${arg_LABELS}")
endfunction()

# _openclkit_add_scenario(<name> <file.py> [ARGUMENTS <unittest argument>...] [LABELS <label>...]
#                         [ENVIRONMENT <NAME=value>...] [FIXTURES <fixture>...])
# A Python unittest file that uses the installed kit through harness.py.
function(_openclkit_add_scenario name file)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "ARGUMENTS;LABELS;ENVIRONMENT;FIXTURES")
  add_test(
    NAME ${name}
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/${file}" -v ${arg_ARGUMENTS}
  )
  set(
    environment
    "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support"
    "PYTHONUTF8=1"
    "OPENCLKIT_TEST_BUILD=${PROJECT_BINARY_DIR}"
    "OPENCLKIT_TEST_CMAKE=${CMAKE_COMMAND}"
    "OPENCLKIT_TEST_PREFIX=${_openclkit_test_prefix}"
    "OPENCLKIT_TEST_TOOLS=${OpenCLKit_TEST_TOOLS}"
    ${arg_ENVIRONMENT}
  )
  set_tests_properties(
    ${name}
    PROPERTIES
      ENVIRONMENT "${environment}"
      FIXTURES_REQUIRED "installed_kit;${arg_FIXTURES}"
      LABELS "scenario;${arg_LABELS}"
  )
endfunction()
