target_sources(_openclkit_cli PRIVATE new.cpp project_name.cpp)
