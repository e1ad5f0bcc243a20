target_sources(_openclkit_cli PRIVATE info.cpp inventory.cpp json.cpp properties.cpp)
target_link_libraries(_openclkit_cli PRIVATE _openclkit_json)
