_openclkit_add_scenario(loader test_loader.py)
_openclkit_add_scenario(
  loader_on_windows
  test_loader_on_windows.py
  LABELS windows
  ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support:${PROJECT_SOURCE_DIR}/tests/windows"
)
