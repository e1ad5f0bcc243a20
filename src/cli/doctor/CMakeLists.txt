target_sources(
  _openclkit_cli
  PRIVATE
    architecture.cpp
    doctor.cpp
    driver_findings.cpp
    examine.cpp
    findings.cpp
    gpu_findings.cpp
    json.cpp
    kernel_test.cpp
    loader_findings.cpp
    trial.cpp
    trial_process.cpp
    text_report.cpp
)
target_link_libraries(_openclkit_cli PRIVATE _openclkit_json)
if(WIN32)
  target_sources(_openclkit_cli PRIVATE system_windows.cpp)
  target_link_libraries(_openclkit_cli PRIVATE advapi32 setupapi)
else()
  target_sources(_openclkit_cli PRIVATE icd_files.cpp system_posix.cpp)
endif()

# The doctor tells a loader's version as the locator does.
include("${PROJECT_SOURCE_DIR}/cmake/detail/locator/versions.cmake")
_openclkit_version_telltales(versions functions)
set(rows "")
foreach(version function IN ZIP_LISTS versions functions)
  string(APPEND rows "    {\"${version}\", \"${function}\"},\n")
endforeach()
configure_file(version_telltales.hpp.in version_telltales.hpp @ONLY)
target_include_directories(_openclkit_cli PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
