# Finds clang, for the check, and llvm-spirv.

include_guard(GLOBAL)

# _openclkit_kernels_find_llvm_program(<cache variable> <name> <help>)
function(_openclkit_kernels_find_llvm_program variable name help)
  set(names ${name})
  foreach(version RANGE 30 13 -1)
    list(APPEND names ${name}-${version})
  endforeach()
  set(folders "$ENV{ProgramFiles}/LLVM/bin")
  foreach(visual_studio IN ITEMS "${CMAKE_GENERATOR_INSTANCE}" "$ENV{VSINSTALLDIR}")
    if(NOT visual_studio STREQUAL "")
      list(APPEND folders "${visual_studio}/VC/Tools/Llvm/x64/bin" "${visual_studio}/VC/Tools/Llvm/bin")
    endif()
  endforeach()
  find_program(${variable} NAMES ${names} PATHS ${folders} DOC "${help}" NO_CMAKE_FIND_ROOT_PATH)
  mark_as_advanced(${variable})
endfunction()

# _openclkit_kernels_find_clang(<out>)
#
# Gives "" if there is none. The user may choose one with OpenCLKit_CLANG.
function(_openclkit_kernels_find_clang out)
  _openclkit_kernels_find_llvm_program(OpenCLKit_CLANG clang "The clang that checks kernels at build time")
  set(${out} "" PARENT_SCOPE)
  if(OpenCLKit_CLANG)
    set(${out} "${OpenCLKit_CLANG}" PARENT_SCOPE)
  endif()
endfunction()

# _openclkit_kernels_choose_check(<call>)
#
# Reads: target, STRICT_KERNELS, and CHECK or else the user's OpenCLKit_CHECK. Stores: check (AUTO, ON or OFF), clang.
function(_openclkit_kernels_choose_check call)
  _openclkit_recall(${call} target STRICT_KERNELS CHECK)
  set(origin CHECK)
  set(mode "${CHECK}")
  if(mode STREQUAL "")
    set(origin OpenCLKit_CHECK)
    set(mode "${OpenCLKit_CHECK}")
  endif()
  string(TOUPPER "${mode}" check)
  if(check MATCHES "^(AUTO)?$")
    set(check AUTO)
  elseif(check MATCHES "^(ON|TRUE|YES|1)$")
    set(check ON)
  elseif(check MATCHES "^(OFF|FALSE|NO|0)$")
    set(check OFF)
  else()
    _openclkit_kernels_fail("${origin} is '${mode}', but must be AUTO, ON or OFF.")
  endif()

  set(clang "")
  if(NOT check STREQUAL "OFF")
    _openclkit_kernels_find_clang(clang)
  endif()
  if(clang STREQUAL "" AND check STREQUAL "ON")
    _openclkit_kernels_fail(
      "${origin} is ON, but clang was not found. Install it (apt install clang, or Visual Studio's "
      "'C++ Clang tools for Windows'), set OpenCLKit_CLANG to it, or use AUTO."
    )
  elseif(clang STREQUAL "")
    if(STRICT_KERNELS AND check STREQUAL "AUTO")
      message(
        STATUS
        "OpenCLKit: clang was not found, so the kernels of ${target} are not checked before they run"
      )
    endif()
    set(check OFF)
  endif()
  _openclkit_store(${call} check clang)
endfunction()

# _openclkit_kernels_find_spirv_tools(<call>)
#
# What a generator expression hides is left for the generator to refuse.
#
# Reads: EMBED_AS, RUNTIME_DEFINITIONS, ASSUME_DEFINITIONS, and the user's OpenCLKit_LLVM_SPIRV.
# Stores: llvm_spirv and clang, if the call may need them.
function(_openclkit_kernels_find_spirv_tools call)
  _openclkit_recall(${call} EMBED_AS RUNTIME_DEFINITIONS ASSUME_DEFINITIONS)
  set(forms "${EMBED_AS}")
  if(EMBED_AS MATCHES "\\$<")
    set(forms "")
  endif()
  foreach(form IN LISTS forms)
    if(NOT form MATCHES "^(source|stripped|spirv)$")
      _openclkit_kernels_fail("EMBED_AS has '${form}', but takes source, stripped and spirv.")
    endif()
  endforeach()
  if(NOT EMBED_AS MATCHES "spirv")
    return()
  endif()

  _openclkit_kernels_find_clang(clang)
  _openclkit_kernels_find_llvm_program(OpenCLKit_LLVM_SPIRV llvm-spirv "The program that makes SPIR-V of kernels")
  set(llvm_spirv "")
  if(OpenCLKit_LLVM_SPIRV)
    set(llvm_spirv "${OpenCLKit_LLVM_SPIRV}")
  endif()
  _openclkit_store(${call} clang llvm_spirv)
  if(NOT forms MATCHES "^spirv")
    return()
  endif()
  set(run_time_macros "${RUNTIME_DEFINITIONS}${ASSUME_DEFINITIONS}")
  if(NOT run_time_macros STREQUAL "" AND NOT run_time_macros MATCHES "\\$<")
    _openclkit_kernels_fail(
      "EMBED_AS spirv compiles the kernels at build time, so no macro can be left for run time. "
      "Move those of RUNTIME_DEFINITIONS and ASSUME_DEFINITIONS to DEFINITIONS, or use EMBED_AS stripped."
    )
  elseif(clang STREQUAL "")
    _openclkit_kernels_fail(
      "EMBED_AS spirv needs clang, which was not found. Install it (apt install clang), set OpenCLKit_CLANG to it, "
      "or use EMBED_AS stripped."
    )
  elseif(llvm_spirv STREQUAL "")
    _openclkit_kernels_fail(
      "EMBED_AS spirv needs llvm-spirv, which was not found. Install the one for your clang's version (such as "
      "apt install llvm-spirv-14), set OpenCLKit_LLVM_SPIRV to it, or use EMBED_AS stripped."
    )
  endif()
endfunction()
