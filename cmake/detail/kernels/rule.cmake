# The build rule of a call, and the job file that tells the generator what to do.

include_guard(GLOBAL)

# _openclkit_kernels_choose_outputs(<call>)
#
# Reads: target, call_index, language, launchers, headers.
# Stores: output_directory, state_directory and data_source, which hold $<CONFIG> if there are several configurations,
# and header_outputs, which are relative to the first.
function(_openclkit_kernels_choose_outputs call)
  _openclkit_recall(${call} target call_index language launchers headers)
  get_target_property(binary_directory ${target} BINARY_DIR)
  set(output_directory "${binary_directory}/openclkit/${target}")
  if(CMAKE_GENERATOR MATCHES "Multi-Config|Visual Studio")
    string(APPEND output_directory "/$<CONFIG>")
  endif()
  set(state_directory "${output_directory}/state${call_index}")
  set(data_source "${output_directory}/data/kernels${call_index}.c")
  if(language STREQUAL "CXX")
    string(APPEND data_source pp)
  endif()
  list(TRANSFORM headers APPEND .h OUTPUT_VARIABLE header_outputs)
  list(TRANSFORM headers APPEND .launchers.h OUTPUT_VARIABLE c_headers)
  list(APPEND header_outputs ${c_headers})
  if(launchers)
    list(TRANSFORM headers APPEND .hpp OUTPUT_VARIABLE cpp_headers)
    list(APPEND header_outputs ${cpp_headers})
  endif()
  _openclkit_store(${call} output_directory state_directory data_source header_outputs)
endfunction()

# _openclkit_kernels_for_each_configuration(<out> <path>)
function(_openclkit_kernels_for_each_configuration out path)
  set(paths "${path}")
  if(path MATCHES "\\$<CONFIG>")
    set(paths "")
    foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES)
      string(REPLACE "$<CONFIG>" "${configuration}" one "${path}")
      list(APPEND paths "${one}")
    endforeach()
  endif()
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

# _openclkit_kernels_add_command(<call>)
#
# One command serves the whole call. Its output is a stamp; the files that the compiler reads are by-products, which
# the generator leaves alone when they would not change.
#
# Reads: target, call_index, unique_name, incbin, kernel_files, header_files, DEPENDS, and the outputs.
# Stores: rule_target, which runs the command.
function(_openclkit_kernels_add_command call)
  _openclkit_recall(${call} target call_index unique_name incbin kernel_files header_files DEPENDS)
  _openclkit_recall(${call} output_directory state_directory data_source header_outputs)
  set(stamp "${state_directory}/stamp")
  list(TRANSFORM header_outputs PREPEND "${output_directory}/" OUTPUT_VARIABLE byproducts)
  if(incbin)
    list(APPEND byproducts "${output_directory}/data/${unique_name}.bin")
  endif()

  _openclkit_host_program(generator generator generator_depends)
  add_custom_command(
    OUTPUT "${stamp}"
    BYPRODUCTS "${data_source}" ${byproducts}
    COMMAND ${generator} "${state_directory}/job.txt"
    DEPENDS ${generator_depends} "${state_directory}/job.txt" ${kernel_files} ${header_files} ${DEPENDS}
    DEPFILE "${stamp}.d"
    COMMENT "Embedding OpenCL kernels in ${target}"
    VERBATIM
  )
  # A rule belongs to the targets of its own directory.
  get_target_property(binary_directory ${target} BINARY_DIR)
  if(binary_directory STREQUAL CMAKE_CURRENT_BINARY_DIR)
    set(rule_target ${target})
    target_sources(${target} PRIVATE "${stamp}")
  else()
    set(rule_target ${target}_kernels${call_index})
    add_custom_target(${rule_target} DEPENDS "${stamp}")
    set_target_properties(${rule_target} PROPERTIES FOLDER OpenCLKit)
    add_dependencies(${target} ${rule_target})
  endif()
  _openclkit_store(${call} rule_target)
endfunction()

# _openclkit_kernels_export(<call>)
#
# Code in a target's dependents calls the functions of its PUBLIC kernels.
#
# Reads: target, scope, language. Stores: visibility.
function(_openclkit_kernels_export call)
  _openclkit_recall(${call} target scope language)
  get_target_property(type ${target} TYPE)
  if(scope STREQUAL "PRIVATE")
    set(visibility hidden)
  elseif(type STREQUAL "SHARED_LIBRARY")
    set(visibility dllexport)
    # One dllexport stops MinGW from exporting everything else, which the library may rely on.
    if(MINGW)
      set(hides "$<STREQUAL:$<TARGET_PROPERTY:${language}_VISIBILITY_PRESET>,hidden>")
      target_link_options(${target} PRIVATE "$<$<NOT:${hides}>:LINKER:--export-all-symbols>")
    endif()
  else()
    set(visibility default)
  endif()
  _openclkit_store(${call} visibility)
endfunction()

# _openclkit_kernels_write_job(<call>)
#
# Reads: rule_target, state_directory, the fields that job.txt.in names, and the user's OpenCLKit_KERNEL_DATABASE.
function(_openclkit_kernels_write_job call)
  _openclkit_recall(${call} rule_target state_directory)
  set(configuration "")
  if(state_directory MATCHES "\\$<CONFIG>")
    set(configuration "$<CONFIG>")
  endif()
  # Xcode's configurations share one job, so none of them can count as a debug build.
  set(debug_build "$<IF:$<OR:$<CONFIG:Debug>,$<STREQUAL:$<CONFIG>,>>,ON,OFF>")
  if(CMAKE_GENERATOR STREQUAL "Xcode")
    set(debug_build OFF)
  endif()
  set(database_folder "${CMAKE_BINARY_DIR}/openclkit-kernels")
  if(OpenCLKit_KERNEL_DATABASE)
    get_filename_component(
      database_folder
      "${OpenCLKit_KERNEL_DATABASE}"
      ABSOLUTE
      BASE_DIR "${CMAKE_BINARY_DIR}"
    )
  endif()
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
  _openclkit_store(${call} configuration debug_build database_folder watch_folders makefile_dependency_cache)

  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/job.txt.in" template)
  string(REGEX MATCHALL "@[A-Za-z_]+@" fields "${template}")
  string(REPLACE "@" "" fields "${fields}")
  list(FILTER fields EXCLUDE REGEX "^(CMAKE|PROJECT)_")
  _openclkit_recall(${call} ${fields})
  string(CONFIGURE "${template}" content @ONLY)
  file(GENERATE OUTPUT "${state_directory}/job.txt" CONTENT "${content}" TARGET ${target})
endfunction()

# _openclkit_kernels_compile_data(<call> <the data source of one configuration>)
#
# Reads: target, compiler_style, incbin.
function(_openclkit_kernels_compile_data call source)
  _openclkit_recall(${call} target compiler_style incbin)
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

# _openclkit_kernels_add_rule(<call>)
#
# Reads: target, scope, and what the functions above read.
function(_openclkit_kernels_add_rule call)
  _openclkit_kernels_choose_outputs(${call})
  _openclkit_kernels_add_command(${call})
  _openclkit_kernels_export(${call})
  _openclkit_kernels_write_job(${call})

  _openclkit_recall(${call} target scope output_directory state_directory data_source header_outputs)
  string(TOLOWER ${scope} scope_folder)
  target_include_directories(${target} ${scope} "$<BUILD_INTERFACE:${output_directory}/${scope_folder}>")
  target_sources(${target} PRIVATE "${data_source}")

  _openclkit_kernels_for_each_configuration(sources "${data_source}")
  _openclkit_kernels_for_each_configuration(jobs "${state_directory}/job.txt")
  _openclkit_kernels_for_each_configuration(folders "${output_directory}")
  foreach(source job folder IN ZIP_LISTS sources jobs folders)
    _openclkit_kernels_compile_data(${call} "${source}")
    _openclkit_kernels_list_job("${job}")
    _openclkit_kernels_keep_headers("${folder}" ${header_outputs})
  endforeach()
endfunction()
