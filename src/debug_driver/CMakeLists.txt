# The driver that `openclkit debug` puts in front of Oclgrind's.
add_library(_openclkit_debug_driver MODULE driver.cpp listing.cpp)
_openclkit_own_target(_openclkit_debug_driver COLD)
target_link_libraries(
  _openclkit_debug_driver
  PRIVATE _openclkit_own_headers _openclkit_support ${CMAKE_DL_LIBS}
)
set_target_properties(
  _openclkit_debug_driver
  PROPERTIES
    OUTPUT_NAME openclkit-debug
    PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/libexec/openclkit>"
)
if(WIN32)
  target_sources(_openclkit_debug_driver PRIVATE driver.def)
endif()
install(TARGETS _openclkit_debug_driver LIBRARY DESTINATION libexec/openclkit)
