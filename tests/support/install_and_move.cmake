set(first_place "${BUILD}/kit-before-move")
file(REMOVE_RECURSE "${first_place}" "${PREFIX}")
if(CONFIG)
  set(config_option --config "${CONFIG}")
endif()
execute_process(
  COMMAND "${CMAKE_COMMAND}" --install "${BUILD}" --prefix "${first_place}" ${config_option}
  OUTPUT_QUIET
  COMMAND_ERROR_IS_FATAL ANY
)
file(RENAME "${first_place}" "${PREFIX}")
