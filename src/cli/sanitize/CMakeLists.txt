target_sources(_openclkit_cli PRIVATE sanitize.cpp)
