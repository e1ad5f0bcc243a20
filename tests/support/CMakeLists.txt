add_test(
  NAME install_kit
  COMMAND
    "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DCONFIG=$<CONFIG>"
    "-DPREFIX=${_openclkit_test_prefix}" -P "${CMAKE_CURRENT_SOURCE_DIR}/install_and_move.cmake"
)
set_tests_properties(install_kit PROPERTIES FIXTURES_SETUP installed_kit)

_openclkit_add_unit_test(support SOURCES support_test.cpp LIBRARIES _openclkit_support)
