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
    probe.cpp
    probe_process.cpp
    text_report.cpp
)
target_link_libraries(_openclkit_cli PRIVATE _openclkit_json)
if(WIN32)
  target_sources(_openclkit_cli PRIVATE system_windows.cpp)
  target_link_libraries(_openclkit_cli PRIVATE advapi32 setupapi)
else()
  target_sources(_openclkit_cli PRIVATE system_posix.cpp)
endif()
