include_guard(GLOBAL)

# Sets visibility. Code in a target's dependents calls the functions of its PUBLIC kernels.
function(_openclkit_kernels_export target)
  get_property(type TARGET ${target} PROPERTY TYPE)
  if(scope STREQUAL "PRIVATE")
    set(visibility hidden PARENT_SCOPE)
  elseif(type STREQUAL "SHARED_LIBRARY")
    set(visibility dllexport PARENT_SCOPE)
    # One dllexport stops MinGW from exporting everything else, which the library may rely on.
    if(MINGW)
      set(hides "$<STREQUAL:$<TARGET_PROPERTY:${language}_VISIBILITY_PRESET>,hidden>")
      target_link_options(${target} PRIVATE "$<$<NOT:${hides}>:LINKER:--export-all-symbols>")
    endif()
  else()
    set(visibility default PARENT_SCOPE)
  endif()
endfunction()

function(_openclkit_kernels_write_job target rule_target)
  # MSBuild and Xcode take a folder among a rule's inputs for a missing file.
  set(watch_folders OFF)
  if(CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    set(watch_folders ON)
  endif()
  set(makefile_dependency_cache "")
  if(CMAKE_GENERATOR MATCHES "Makefiles")
    set(
      makefile_dependency_cache
      "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${rule_target}.dir/compiler_depend.internal"
    )
  endif()
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/job.txt.in" template)
  string(CONFIGURE "${template}" content @ONLY)
  file(GENERATE OUTPUT "${state_directory}/job.txt" CONTENT "${content}" TARGET ${target})
endfunction()

function(_openclkit_kernels_compile_data target source)
  cmake_path(GET source PARENT_PATH folder)
  set(options "")
  if(compiler_style STREQUAL "gnu")
    set(options -w)
  endif()
  # The link-time optimiser does not see what .incbin defines, nor its file.
  if(incbin)
    list(APPEND options -fno-lto)
  endif()
  set_source_files_properties(
    "${source}"
    TARGET_DIRECTORY ${target}
    PROPERTIES
      COMPILE_OPTIONS "${options}"
      CXX_SCAN_FOR_MODULES OFF
      GENERATED ON
      INCLUDE_DIRECTORIES "${folder}"
      SKIP_AUTOGEN ON
      SKIP_LINTING ON
      SKIP_PRECOMPILE_HEADERS ON
      SKIP_UNITY_BUILD_INCLUSION ON
  )
  source_group("Generated" FILES "${source}")
endfunction()

# One rule serves the whole call. Its output is a stamp; the files that the compiler reads are by-products, which
# the generator leaves alone when they would not change.
function(_openclkit_kernels_add_rule target)
  get_property(target_binary_directory TARGET ${target} PROPERTY BINARY_DIR)
  set(output_directory "${target_binary_directory}/openclkit/${target}")
  set(configurations "")
  if(CMAKE_GENERATOR MATCHES "Multi-Config|Visual Studio")
    string(APPEND output_directory "/$<CONFIG>")
    set(configurations ${CMAKE_CONFIGURATION_TYPES})
  endif()
  set(state_directory "${output_directory}/state${call_index}")
  set(stamp "${state_directory}/stamp")
  set(data_source "${output_directory}/data/kernels${call_index}.c")
  if(language STREQUAL "CXX")
    string(APPEND data_source pp)
  endif()

  list(TRANSFORM headers PREPEND "${output_directory}/")
  list(TRANSFORM headers APPEND .h OUTPUT_VARIABLE byproducts)
  if(launchers)
    list(TRANSFORM headers APPEND .hpp)
    list(APPEND byproducts ${headers})
  endif()
  if(incbin)
    list(APPEND byproducts "${output_directory}/data/${unique_name}.bin")
  endif()

  _openclkit_generator(generator generator_depends)
  add_custom_command(
    OUTPUT "${stamp}"
    BYPRODUCTS "${data_source}" ${byproducts}
    COMMAND ${generator} "${state_directory}/job.txt"
    DEPENDS ${generator_depends} "${state_directory}/job.txt" ${kernel_files} ${header_files} ${arg_DEPENDS}
    DEPFILE "${stamp}.d"
    COMMENT "Embedding OpenCL kernels in ${target}"
    VERBATIM
  )
  # A rule belongs to the targets of its own directory.
  if(target_binary_directory STREQUAL CMAKE_CURRENT_BINARY_DIR)
    set(rule_target ${target})
    target_sources(${target} PRIVATE "${stamp}")
  else()
    set(rule_target ${target}_kernels${call_index})
    add_custom_target(${rule_target} DEPENDS "${stamp}")
    add_dependencies(${target} ${rule_target})
  endif()
  _openclkit_kernels_export(${target})
  _openclkit_kernels_write_job(${target} ${rule_target})

  string(TOLOWER ${scope} folder)
  target_include_directories(${target} ${scope} "$<BUILD_INTERFACE:${output_directory}/${folder}>")
  target_sources(${target} PRIVATE "${data_source}")
  if(configurations STREQUAL "")
    _openclkit_kernels_compile_data(${target} "${data_source}")
  endif()
  foreach(configuration IN LISTS configurations)
    string(REPLACE "$<CONFIG>" "${configuration}" source "${data_source}")
    _openclkit_kernels_compile_data(${target} "${source}")
  endforeach()
endfunction()
