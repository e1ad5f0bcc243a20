# The library that is loaded into the traced program. That program has flags and a C++ library of its own, so
# this one compiles its share of the support code itself.
set(support ../../support)
set(system posix)
if(WIN32)
  set(system windows)
endif()
add_library(
  _openclkit_tracer
  MODULE
  blind_spots.cpp
  call.cpp
  callbacks.cpp
  command_timer.cpp
  driver_side.cpp
  failures.cpp
  forwarding.cpp
  ledger.cpp
  older_glibc.cpp
  output.cpp
  profiling_queues.cpp
  real_api.cpp
  recorder.cpp
  stack.cpp
  surroundings.cpp
  symbol_lookup.cpp
  tiny_groups.cpp
  undisturbed.cpp
  ../report.cpp
  ${support}/environment.cpp
  ${support}/files.cpp
  ${support}/process.cpp
  ${support}/process_${system}.cpp
  ${support}/system_${system}.cpp
  ${support}/text.cpp
)
_openclkit_own_target(_openclkit_tracer JOIN_FOLDERS ../ ../../support/)
target_include_directories(_openclkit_tracer PRIVATE ../.. ../../../include)
target_link_libraries(_openclkit_tracer PRIVATE _openclkit_own_headers ${CMAKE_DL_LIBS})
set_target_properties(
  _openclkit_tracer
  PROPERTIES
    PREFIX ""
    OUTPUT_NAME openclkit-tracer
    LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/libexec/openclkit>"
)
# The facts about every function are worked out at compile time.
target_compile_options(_openclkit_tracer PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/constexpr:steps10000000>)
if(NOT MSVC)
  set_source_files_properties(symbol_lookup.cpp PROPERTIES COMPILE_OPTIONS "-O2;-foptimize-sibling-calls")
endif()

if(WIN32)
  # Only a module definition exports __stdcall functions under their plain names.
  set(list_file "${CMAKE_CURRENT_SOURCE_DIR}/../../loader/entry_points.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list_file}")
  file(STRINGS "${list_file}" names REGEX "^OPENCLKIT_DETAIL_ENTRY")
  list(TRANSFORM names REPLACE "^[^,]*,[^,]*, ([^,]*),.*" "\\1")
  list(JOIN names "\n" names)
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${names}\n")
  target_sources(
    _openclkit_tracer
    PRIVATE ${support}/console_windows.cpp "${CMAKE_CURRENT_BINARY_DIR}/exports.def"
  )
  target_link_libraries(_openclkit_tracer PRIVATE shell32)
  if(MINGW)
    target_link_options(_openclkit_tracer PRIVATE LINKER:--enable-stdcall-fixup)
  endif()
elseif(NOT APPLE)
  target_link_libraries(_openclkit_tracer PRIVATE -lpthread)
  target_link_options(
    _openclkit_tracer
    PRIVATE LINKER:-Bsymbolic "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
  )
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static-libstdc++ _openclkit_has_static_libstdcxx)
  if(_openclkit_has_static_libstdcxx)
    target_link_options(_openclkit_tracer PRIVATE -static-libstdc++)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL AND PROJECT_NAME STREQUAL "OpenCLKit")
  install(TARGETS _openclkit_tracer LIBRARY DESTINATION libexec/openclkit)
endif()
