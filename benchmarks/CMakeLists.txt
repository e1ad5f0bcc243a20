_openclkit_add_rooms(locator embedding launch compile_time trace)
