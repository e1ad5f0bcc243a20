set(stock "${CMAKE_CURRENT_BINARY_DIR}/stock")
_openclkit_add_scenario(locator_stock make_stock.py ENVIRONMENT "OPENCLKIT_TEST_STOCK=${stock}")
set_tests_properties(locator_stock PROPERTIES FIXTURES_SETUP locator_stock)

set(
  topics
  layouts
  order
  refusals
  inputs
  targets
  findopencl
  from_source
)
if(OpenCLKit_BUILD_CLI)
  list(APPEND topics props)
endif()
foreach(topic IN LISTS topics)
  _openclkit_add_scenario(
    locator_${topic}
    test_${topic}.py
    ENVIRONMENT "OPENCLKIT_TEST_STOCK=${stock}"
    FIXTURES locator_stock
  )
endforeach()
