add_library(record_builds MODULE record_builds.c)
target_link_libraries(record_builds PRIVATE OpenCLKit::Headers OpenCL ${CMAKE_DL_LIBS})
_openclkit_own_target(record_builds)
