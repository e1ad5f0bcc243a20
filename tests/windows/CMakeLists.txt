# The kit is cross-built once, and the tests that need a Windows kit use the .zip that comes of it.
_openclkit_add_scenario(windows_kit make_kit.py LABELS windows)
set_tests_properties(windows_kit PROPERTIES FIXTURES_SETUP windows_kit)

foreach(name IN ITEMS command visual_studio props)
  _openclkit_add_scenario(windows_${name} test_${name}.py LABELS windows FIXTURES windows_kit)
endforeach()
_openclkit_add_scenario(windows_cross_builds test_cross_builds.py LABELS windows)
