# Whether one folder of headers, or one library file, suits the target.

include_guard(GLOBAL)

# Sets header_version and header_problem.
function(_openclkit_check_headers folder root)
  _openclkit_header_subfolder(headers "${folder}")
  set(header_version "")
  _openclkit_file_problem(header_problem "${headers}/cl.h")
  if(header_problem STREQUAL "")
    file(READ "${headers}/cl.h" text)
    foreach(part IN ITEMS cl_version.h cl_platform.h)
      string(FIND "${text}" "CL/${part}>" position)
      if(position GREATER 0 AND NOT EXISTS "${headers}/${part}")
        set(header_problem "includes ${part}, which is missing")
      endif()
    endforeach()
    if(EXISTS "${headers}/cl_version.h")
      file(READ "${headers}/cl_version.h" text)
    endif()
    string(REGEX MATCHALL "define[ \t]+CL_VERSION_[0-9]_[0-9]" versions "${text}")
    list(TRANSFORM versions REPLACE "^.*_(.)_(.)$" "\\1.\\2")
    list(SORT versions)
    list(POP_BACK versions header_version)
  endif()
  if(header_problem STREQUAL "" AND NOT header_version)
    set(header_problem "defines no OpenCL version")
  elseif(header_problem STREQUAL "" AND header_version VERSION_LESS wanted_version)
    set(header_problem "is for OpenCL ${header_version}, and ${wanted_version} is needed")
  endif()
  if(header_problem)
    _openclkit_short_path(name "${headers}/cl.h" "${root}")
    set(header_problem "${name} ${header_problem}")
  endif()
  _openclkit_pass_up(header_version header_problem)
endfunction()

# The folder with cl.h itself, below an include folder. Apple's is OpenCL, or a framework's Headers.
function(_openclkit_header_subfolder out folder)
  if(folder MATCHES "\\.framework/Headers$")
    set(${out} "${folder}" PARENT_SCOPE)
  elseif(EXISTS "${folder}/OpenCL/cl.h" AND NOT EXISTS "${folder}/CL/cl.h")
    set(${out} "${folder}/OpenCL" PARENT_SCOPE)
  else()
    set(${out} "${folder}/CL" PARENT_SCOPE)
  endif()
endfunction()

# Sets library_problem, library_version, library_kind, and other_machines if the machine is what is wrong.
function(_openclkit_check_library file root)
  set(other_machines "")
  if(target_family STREQUAL "apple" AND file MATCHES "\\.framework$" AND IS_DIRECTORY "${file}")
    # Xcode's SDK holds a text stub in place of the library.
    set(library_problem "")
    set(library_version 1.2)
    set(library_kind framework)
  else()
    _openclkit_exported_version(library_version "${file}")
    set(library_kind ${binary_kind})
    _openclkit_library_problem(library_problem "${file}")
  endif()
  if(library_problem STREQUAL "" AND library_version VERSION_LESS wanted_version)
    set(library_problem "exports OpenCL ${library_version}, and ${wanted_version} is needed")
  endif()
  if(library_problem)
    _openclkit_short_path(name "${file}" "${root}")
    set(library_problem "${name} ${library_problem}")
  endif()
  _openclkit_pass_up(library_problem library_version library_kind other_machines)
endfunction()

# The last version whose telltale function the file defines, along with those of all earlier versions.
function(_openclkit_exported_version out file)
  set(
    versions
    1.0
    1.1
    1.2
    2.0
    2.1
    2.2
    3.0
    3.1
  )
  set(
    telltales
    clGetPlatformIDs
    clCreateSubBuffer
    clCreateImage
    clCreateCommandQueueWithProperties
    clCreateProgramWithIL
    clSetProgramSpecializationConstant
    clCreateBufferWithProperties
    clGetKernelSuggestedLocalWorkSize
  )
  _openclkit_read_binary("${file}" ${telltales})
  set(${out} "" PARENT_SCOPE)
  foreach(version telltale IN ZIP_LISTS versions telltales)
    if(NOT telltale IN_LIST binary_exports)
      break()
    endif()
    set(${out} ${version} PARENT_SCOPE)
  endforeach()
  _openclkit_pass_up(binary_problem binary_format binary_machines binary_kind)
endfunction()

function(_openclkit_library_problem out file)
  set(format_for_windows COFF)
  set(format_for_apple Mach-O)
  set(format_for_unix ELF)
  set(format ${format_for_${target_family}})
  set(missing ${target_machines})
  list(REMOVE_ITEM missing "" ${binary_machines})
  list(JOIN binary_machines " and " machines)

  set(problem "")
  if(binary_problem)
    set(problem "${binary_problem}")
  elseif(NOT binary_format STREQUAL format)
    set(problem "is for another system (${binary_format}, not ${format})")
  elseif(missing)
    set(problem "is ${machines}")
    set(other_machines "${binary_machines}" PARENT_SCOPE)
  elseif(library_version STREQUAL "")
    set(problem "does not export clGetPlatformIDs, so it is not an OpenCL loader")
  elseif(binary_kind STREQUAL "msvc-static" AND NOT target_is_msvc)
    set(problem "is a static library built by MSVC, which MinGW cannot link")
  elseif(target_is_msvc AND file MATCHES "\\.a$")
    set(problem "is for MinGW, and MSVC needs OpenCL.lib")
  endif()
  set(${out} "${problem}" PARENT_SCOPE)
endfunction()
