# The tests copy these into scratch folders.
function(_openclkit_add_stand_in name source)
  add_library(${name} MODULE ${source})
  target_link_libraries(${name} PRIVATE OpenCLKit::Headers ${CMAKE_DL_LIBS})
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
  _openclkit_own_target(${name})
endfunction()

_openclkit_add_stand_in(stand_in_driver stand_in_driver.c)
_openclkit_add_stand_in(hide_loader hide_loader.c)

_openclkit_add_scenario(doctor test_doctor.py ARGUMENTS Drivers Loaders Gpus Report)
_openclkit_add_scenario(doctor_on_this_machine test_doctor.py ARGUMENTS ThisMachine LABELS device)
_openclkit_add_scenario(info test_info.py ARGUMENTS StandIns)
_openclkit_add_scenario(info_on_this_machine test_info.py ARGUMENTS RealDrivers LABELS device)

_openclkit_add_scenario(
  doctor_on_windows
  test_doctor_on_windows.py
  LABELS windows
  FIXTURES windows_kit
  ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support:${PROJECT_SOURCE_DIR}/tests/windows"
)
# It registers a driver in the Wine prefix that the other tests share.
set_tests_properties(doctor_on_windows PROPERTIES RUN_SERIAL ON)
