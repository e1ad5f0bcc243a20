include(support/register.cmake)

_openclkit_add_rooms(support runtime locator loader generator launchers add_test)
if(OpenCLKit_BUILD_CLI)
  _openclkit_add_rooms(cli doctor trace templates package docs windows packaging)
endif()
_openclkit_add_rooms(samples)
