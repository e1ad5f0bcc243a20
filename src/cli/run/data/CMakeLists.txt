# Apart from the rest of the command, because it loops over large arrays and must be optimised.
add_library(
  _openclkit_run_data
  OBJECT
  array.cpp
  compare.cpp
  data_file.cpp
  generate.cpp
  integer.cpp
  npy.cpp
  npy_type.cpp
  png.cpp
  python_literal.cpp
  scalar.cpp
)
target_link_libraries(_openclkit_run_data PRIVATE _openclkit_own_headers _openclkit_support _openclkit_stb)
_openclkit_own_target(_openclkit_run_data)
