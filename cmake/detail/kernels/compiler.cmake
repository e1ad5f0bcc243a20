# What a call needs to know of the host's compiler, which preprocesses for the generator and compiles its data.

include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/../support/languages.cmake")

# _openclkit_kernels_data_language(<out> <target> <C is enabled> <CXX is enabled>)
#
# The data is compiled in a language that the target uses already, since its options may suit only that one.
function(_openclkit_kernels_data_language out target has_c has_cxx)
  _openclkit_has_cxx_sources(has_cxx_sources ${target})
  if(has_cxx AND (NOT has_c OR has_cxx_sources))
    set(${out} CXX PARENT_SCOPE)
  elseif(has_c)
    set(${out} C PARENT_SCOPE)
  else()
    _openclkit_kernels_fail("neither C nor CXX is enabled for ${target}. Add one to project().")
  endif()
endfunction()

# _openclkit_kernels_compiles_elsewhere(<out> <target> <language>)
#
# A distributed compiler sends only the preprocessed text to another machine, where .incbin would find no file.
function(_openclkit_kernels_compiles_elsewhere out target language)
  get_target_property(launcher ${target} ${language}_COMPILER_LAUNCHER)
  get_property(rule GLOBAL PROPERTY RULE_LAUNCH_COMPILE)
  set(${out} OFF PARENT_SCOPE)
  if(
    "${launcher};${rule};$ENV{CCACHE_PREFIX};${CMAKE_${language}_COMPILER}"
      MATCHES
      "distcc|icecc|icecream|sccache"
  )
    set(${out} ON PARENT_SCOPE)
  endif()
endfunction()

# _openclkit_kernels_choose_compiler(<call>)
#
# Reads: target. Stores: language, launchers, compiler_style, preprocessor, preprocessor_style, message_style, incbin.
function(_openclkit_kernels_choose_compiler call)
  _openclkit_recall(${call} target)
  get_target_property(directory ${target} SOURCE_DIR)
  get_directory_property(has_c DIRECTORY "${directory}" DEFINITION CMAKE_C_COMPILER_LOADED)
  get_directory_property(has_cxx DIRECTORY "${directory}" DEFINITION CMAKE_CXX_COMPILER_LOADED)
  _openclkit_kernels_data_language(language ${target} "${has_c}" "${has_cxx}")
  set(launchers OFF)
  if(has_cxx)
    set(launchers ON)
  endif()

  separate_arguments(fixed_arguments NATIVE_COMMAND "${CMAKE_${language}_COMPILER_ARG1}")
  set(id "${CMAKE_${language}_COMPILER_ID}")
  set(compiler_style gnu)
  if(id STREQUAL "MSVC" OR "${CMAKE_${language}_COMPILER_FRONTEND_VARIANT}" STREQUAL "MSVC")
    set(compiler_style msvc)
  endif()
  set(preprocessor "${CMAKE_${language}_COMPILER}" ${fixed_arguments})
  set(preprocessor_style ${compiler_style})
  # clang-cl ignores /u.
  if(compiler_style STREQUAL "msvc" AND id STREQUAL "Clang")
    list(APPEND preprocessor --driver-mode=gcc)
    set(preprocessor_style gnu)
  endif()
  set(message_style ${compiler_style})
  if(CMAKE_GENERATOR MATCHES "Visual Studio")
    set(message_style msvc)
  endif()

  set(incbin OFF)
  _openclkit_kernels_compiles_elsewhere(is_distributed ${target} ${language})
  if(NOT is_distributed AND compiler_style STREQUAL "gnu" AND id MATCHES "^(GNU|Clang|AppleClang|IntelLLVM)$")
    if(NOT CMAKE_SYSTEM_NAME MATCHES "^(AIX|Emscripten|WASI)$" AND NOT _openclkit_embed_as_literals)
      set(incbin ON)
    endif()
  endif()
  _openclkit_store(${call} language launchers compiler_style incbin)
  _openclkit_store(${call} preprocessor preprocessor_style message_style)
endfunction()
