target_sources(_openclkit_cli PRIVATE info.cpp inventory.cpp json.cpp properties.cpp)
target_link_libraries(_openclkit_cli PRIVATE _openclkit_json)

# It reads the OpenCL headers at another target version than its neighbours.
set_source_files_properties(
  properties.cpp
  TARGET_DIRECTORY _openclkit_cli
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
)
